// The two tables as the booklet prints them, and the weather that reaches each row by its Weather Effects.
const split = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|'));

/** Row, then track, truck and leg for Normal, Lt Mud and Mud. */
export const MOVEMENT = split(`
Open or Dry Lake|1|1|1|3|8|2|8—3|All|3
Secondary Road|1/2|1/2|1/2|1|2|1|3—1|4|2
Track|1|1|1|1|4|1|6—2|8|2
Railroad|1|1|1|1|4|1|6—2|8|2
Light Woods|2|3|1|6|All|2|All—6|All|4
Heavy Woods|3|4|2|All|All|2|P—All|P|4
Minor River|+3|+5|+1|+3|+5|+1|+3|P|+1
Major River|P|P|All|P|P|All|P|P|All
Volga-Class River|P|P|P|P|P|P|P|P|P
Ice-Pak Volga-Class|P|P|P|NA|NA|NA|NA|NA|NA
Hills|1|2|1|2|6|1|6—2|All|2
Rough|3|5|2|4|6|2|All—6|All|3
Mountain|P|P|All|P|P|All|P|P|All
Swamp|P|P|3|P|P|4|P|P|6
Lake|P|P|P|P|P|P|P|P|P
Frozen Lake|P|1|1|NA|NA|NA|NA|NA|NA
Frozen Kerch Strait|P|1|1|NA|NA|NA|NA|NA|NA
Frozen Swamp|5|6|3|NA|NA|NA|NA|NA|NA
Frozen Volga-Class River|P|P|All|NA|NA|NA|NA|NA|NA
Frozen Major River|+4|+6|+2|NA|NA|NA|NA|NA|NA
Frozen Minor River|+2|+3|ne|NA|NA|NA|NA|NA|NA
`);

/** Row, line, armor, mech, other. */
export const COMBAT = split(`
Open or Dry Lake|Open|[x2]|[x2]|x1
Light Woods|Close|x1|x1|x1
Heavy Woods|Close|x1/2|x1|x1
Hills|Close|x1|x1|x1
Rough|Very Close|[x1/2]|[x1/2]|x1
Mountain|Extremely Close|x1/3*|[x1/2*]|x1
Swamp|Very Close|x1/2*|x1/2*|x1
Major City|Extremely Close|x1/3|[x1/2]|x1
Minor City|Very Close|x1/2|[x1/2]|x1
Village|Close|x1|x1|x1
Major River|ot|[x1/4]*|[x1/3]|[x1/2]
Minor River|ot|[x1/2]|[x1/2]|[x1/2]
Volga-Class River|ot|P|P|P
Ice-Pak Volga-Class|ot|P|P|P
Lake or Lake Hexside|P|P|P|P
Frozen Lake|Open|P|[x1/2]|[x1/2]
Frozen Kerch Strait|Open|P|[x1/2]|[x1/2]
Frozen Swamp|Close|x1/2|[x1/2]|x1
Frozen Major River or Frozen Lake Hexside|ot|[x1/2]|[x1/2]|[x1/2]
Frozen Minor River|ot|[x1/2]|x1|x1
Frozen Volga-Class River|ot|[x1/4]|[x1/3]|[x1/2]
`);

const THAWED = ['dry', 'lt-mud', 'mud'];
const ALWAYS = [...THAWED, 'lt-freeze', 'mod-freeze', 'deep-freeze'];
const UNTIL_MOD = [...THAWED, 'lt-freeze'];
const UNTIL_DEEP = [...UNTIL_MOD, 'mod-freeze'];
const FROM_MOD = ['mod-freeze', 'deep-freeze'];
const DEEP = ['deep-freeze'];

const lakes = {
  'small lake': UNTIL_MOD,
  'large lake': UNTIL_DEEP,
  'small lake hexside': UNTIL_MOD,
  'large lake hexside': UNTIL_DEEP,
  'kerch strait': UNTIL_MOD,
};
const frozenMajor = { 'major river': DEEP, 'small lake hexside': FROM_MOD, 'large lake hexside': DEEP };

const REACHED: Record<string, Record<string, string[]>> = {
  Swamp: { swamp: UNTIL_MOD },
  'Minor River': { 'minor river': UNTIL_MOD },
  'Major River': { 'major river': UNTIL_DEEP },
  'Volga-Class River': { 'volga-class river': THAWED },
  'Ice-Pak Volga-Class': { 'volga-class river': ['lt-freeze', 'mod-freeze'] },
  Lake: lakes,
  'Lake or Lake Hexside': lakes,
  'Frozen Lake': { 'small lake': FROM_MOD, 'large lake': DEEP },
  'Frozen Kerch Strait': { 'kerch strait': FROM_MOD },
  'Frozen Swamp': { swamp: FROM_MOD },
  'Frozen Volga-Class River': { 'volga-class river': DEEP },
  'Frozen Major River': frozenMajor,
  'Frozen Major River or Frozen Lake Hexside': frozenMajor,
  'Frozen Minor River': { 'minor river': FROM_MOD },
};

/** Each feature and weather that should lead to a row. */
export function reaching(row: string) {
  return Object.entries(REACHED[row] ?? { [row]: ALWAYS }).flatMap(([name, grounds]) =>
    grounds.map((weather) => ({ name, weather })),
  );
}
