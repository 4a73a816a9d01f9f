// The three games' terrain tables as the fan transcriptions have them, copied apart from tables/.
export const TRANSCRIBED = {
  "smolensk": {
    "movement": {
      "Open": "1 1 1",
      "Woods": "2 3 1",
      "Forest": "3 4 2",
      "Swamp": "P P 3",
      "Village": "ot ot ot",
      "Minor City": "ot ot ot",
      "Major City": "ot ot ot",
      "Secondary Road": "1/2 1/2 1/2",
      "Track": "1 1 1",
      "Railroad": "1 1 1",
      "Minor River": "+3 +5 +1",
      "Major River": "P P All",
      "Lake/Blocked": "P P P"
    },
    "combat": {
      "Open": "Open|[x2]|[x2]|x1",
      "Woods": "Close|x1|x1|x1",
      "Forest": "Close|x1/2|x1|x1",
      "Swamp": "Very Close|[x1/2]|[x1/2]|[x1]",
      "Village": "Close|x1|x1|x1",
      "Minor City": "Very Close|x1/2|[x1/2]|x1",
      "Major City": "Extremely Close|x1/3|[x1/2]|x1",
      "Secondary Road": "ot|ot|ot|ot",
      "Track": "ot|ot|ot|ot",
      "Railroad": "ot|ot|ot|ot",
      "Minor River": "ot|[x1/2]|[x1/2]|[x1/2]",
      "Major River": "ot|[x1/4]|[x1/3]|[x1/2]",
      "Lake/Blocked": "ot|[x1/4]|[x1/4]|[x1/4]"
    }
  },
  "beyond-the-rhine": {
    "movement": {
      "Open": "1 1 1 4 8 2 2 2 2",
      "Hills": "2 3 1 4 6 2 3 6 2",
      "Light Woods": "2 3 1 6 All 2 4 5 3",
      "Heavy Woods": "3 5 2 All All 2 4 6 3",
      "Polder": "P P 2 P P 3 P P 2",
      "Swamp": "P P 3 P P 4 5 6 3",
      "Mountain": "P P All P P All P P All",
      "Village": "ot ot ot ot ot ot ot ot ot",
      "City (Major or Minor)": "1 1 1 1 1 1 1 1 1",
      "Minor River/Canals": "+3 +5 +1 +4 +6 +2 +3 +5 +1",
      "Major River/Canals": "P P All P P All P P All",
      "Rhine River": "P P P P P P P P P",
      "Rhine ferry/blown bridge": "P P All P P All P P P",
      "Blocked (sea/lake/estuary)": "P P P P P P P P P",
      "Roads": "1/2** 1/2** 1/2** 1 2 1 1 1 1",
      "Autobahns": "1/3** 1/3** 1/3** 1 1 1 1/2** 1/2** 1/2**",
      "Railroads or Tracks": "1 1 1 1 4 1 1 1 1"
    },
    "combat": {
      "Open": "Open|[x2]|[x2]|x1",
      "Hills": "Close|x1|x1|x1",
      "Woods": "Close|x1|x1|x1",
      "Heavy Woods": "Very Close|x1/2|x1|x1",
      "Polder or Swamp": "Very Close|x1/2**|x1/2**|x1",
      "Mountain": "Extremely Close|x1/3*|[x1/2]*|x1",
      "Village": "Close|x1|x1|x1",
      "Minor City": "Very Close|x1/2|[x1/2]|x1",
      "Major City": "Extremely Close|x1/3|[x1/2]|x1",
      "Minor River or Canal (Dry/Mud)": "ot|[x1/2]|[x1/2]|[x1/2]",
      "Minor River or Canal (Snow)": "ot|[x1/2]|[x1/2]|x1",
      "Major River or Canal": "ot|[x1/4]*|[x1/3]|[x1/2]",
      "Rhine River": "ot|[x1/4]*|[x1/3]*|[x1/2]*",
      "Rhine ferry/blown bridge": "ot|-|-|[x1/4]",
      "Blocked (sea/lake/estuary)": "ot|[x1/4]*|[x1/4]*|[x1/4]*",
      "West Wall": "Close|x1|x1|x1"
    }
  },
  "third-winter": {
    "movement": {
      "Open": "1 1 1 3 8 2 1 1 1",
      "Hills": "1 2 1 2 6 1 1 2 1",
      "Woods": "2 3 1 6 All 2 2 3 1",
      "Forest": "3 4 2 All All 2 3 4 2",
      "Rough": "3 5 2 4 6 2 3 5 2",
      "Mountain": "P P All P P All P P All",
      "Swamp": "P P 3 P P 4 5 6 3",
      "Village": "ot ot ot ot ot ot ot ot ot",
      "Minor City": "1 1 1 1 1 1 1 1 1",
      "Major City": "1 1 1 1 1 1 1 1 1",
      "Road": "1/2 1/2 1/2 1 2 1 1/2 1/2 1/2",
      "Track or Railroad": "1 1 1 1 4 1 1 1 1",
      "Minor River": "+3 +5 +1 +3 +5 +1 +2 +3 ne",
      "Major River": "P P All P P All +4 +6 +2",
      "Volga-class River": "P P P P P P P P P",
      "Volga-class: ice, ferry or blown bridge": "P P All P P All P P All",
      "Blocked": "P P P P P P P P P"
    },
    "combat": {
      "Open": "Open|[x2]|[x2]|x1",
      "Hills": "Close|x1|x1|x1",
      "Woods": "Close|x1|x1|x1",
      "Forest": "Close|x1/2|x1|x1",
      "Rough": "Very Close|[x1/2]|[x1/2]|x1",
      "Mountain": "Extremely Close|x1/3|[x1/2]|x1",
      "Swamp": "Very Close|x1/2|x1/2|x1",
      "Village": "Close|x1|x1|x1",
      "Minor City": "Very Close|x1/2|[x1/2]|x1",
      "Major City": "Extremely Close|x1/3|[x1/2]|x1",
      "Minor River": "ot|[x1/2]|[x1/2]|[x1/2]",
      "Major River": "ot|[x1/4]|[x1/3]|[x1/2]",
      "Frozen Minor River": "ot|[x1/2]|x1|x1",
      "Frozen Major River": "ot|[x1/2]|[x1/2]|[x1/2]"
    }
  }
};
