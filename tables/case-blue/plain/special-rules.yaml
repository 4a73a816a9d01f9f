source: The GBII rules of 2011, from one translation (Pig9013/wargame-translation), in our words
confidence: single-source

title: Special rules of GBII
corner: GBII rule
columns: [In short]
rows:
  1.7b Soviet entry: ['By east-edge roads and railways, at Moscow or Voronezh (each with a rail link), or by the south edge east of the front.']
  2.5d Bryansk Train: ['The Axis gains this 2T train on first entering Bryansk.']
  2.5g RONA: ['Four Axis security battalions arrive at Bryansk, one on the first turn of each month after its capture.']
  3.1 Massive Assault: ['The scenario sets how many. Each lasts two turns. On the first, the Soviets choose the flight. The Axis may roll for Alert battalions for two turns, and gets one Alarm HQ.']
  3.3b Soviet air range: ['Sweeps, barrages and trainbusting reach 20 hexes from base.']
  3.3c MMD aircraft: [They are based and used within 5 hexes of Moscow. Air repls must restore them first.]
  3.5f Worker Alert: ['In 1941 only, in the Soviet Reaction Phase, one a hex each turn. Lost ones return free.']
  3.5j Ski units: [One step of an infantry division makes two ski battalions. Lost ones are gone for good. Ski brigades are built with Pax.]
  3.6 Partisans: ['In the Movement Phase, on GBII within 10 hexes of swamp or heavy woods. An attack doubles a rail line''s cost for the month, raids an air base at 13 less the garrison''s strength, or forms an irregular battalion (8 at most) in the hex of an airborne or Guards unit.']
  3.7 Stalin: [Moving him costs 5 rail cap. He counts as an HQ for rebuilds.]
  4.2 Moscow lost: ['The Axis holds it with 4 of its 7 hexes. Partisans end for good. No AR 4 unit arrives, converts or is rebuilt, and no trucks arrive.']
