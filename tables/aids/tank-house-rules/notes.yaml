source: Additions, Clarifications and Corrections, unsigned house rules for a tank game that they do not name
confidence: printed

cards:
  Overruns:
    - The overrun phase comes after artillery impact, and before movement execution and opportunity fire.
    - "Rule VIII C changes to match: direct fire belongs to the direct fire phase, and a unit that used it gets no defensive fire."
  Vehicles:
    - A crew that bailed out can get back in while no enemy with anti-tank capability has a line of sight to the vehicle.
    - A hit on a tank's track uses the HR AB for 0°, in place of an AB of 0.
  Mines:
    - The PT34/76, PT34/85 and Pz IV “Flail” clear mines as the base game's Sherman Crab does.
    - An assault engineer squad clears a hex by spending 2 GT next to it. Write the order as X and the hex number in brackets.
    - An HE shell of 105 mm or more sets off every mine in its hex. Off-board artillery always counts as that large.
  Horses:
    - Cavalry can overrun. It can carry anti-tank weapons, but must be on foot to use them.
    - Dismounted, it is a Leg unit. Mark the hex where the horses stay, as it can remount only there.
    - The horses are lost if an enemy enters their hex while no friendly unit is in it.
  Infantry equipment:
    - Bicycles pay ½ speed factor a hex on a road or trail.
    - Skis let a unit move normally in Snow.

missing:
  - The name of the base game, and the meaning of its abbreviations (TAW, TF, GM, TS, TR, HR, HT, AB, AP, GP, NM, GT).
  - All vehicle data, such as AP, HT, AB and GP values, speeds, and where Short range ends.
  - GP fire at 16 hexes or less, and the GP result that knocks a vehicle out.
  - Whether the -10 for moving changes the AP number or the roll.
  - Which hexside each scatter direction is.
  - The Sherman Crab rules.
  - Headings for the ten machine-gun values, and any lower limit on GP defence.
  - What a towed unit itself pays to load, and how a transport pays more than its speed.
  - What the figures in a cost such as 25-13-7 stand for.

readings:
  - number: 1
    text: Angles are followed by a stray bracket.
    read: It is read as a degree sign.
  - number: 2
    text: RS is given as FS with TR in place of TF or GM, which leaves open whether the HT numbers are still tripled.
    read: They are not, as with R 0°.
  - number: 3
    text: The -10 applies when “the vehicle” moves.
    read: That is read as the firer.
  - number: 4
    text: The knock-out list has lost its columns, and starts at 30 mm.
    read: An entry such as 1-5 is a span of NM GP Defense values, not a roll. Smaller guns knock out nothing.
  - number: 5
    text: Full cover is for “Leg of Towed”.
    read: That is read as Leg or Towed.
  - number: 6
    text: Buttoning up is listed under Cover, which can change to Fire or Move.
    read: An open AFV that rolls Cover buttons up even when the result then changes.
  - number: 7
    text: The transport pays a share of “their” speed, “1,5” for a towed load.
    read: That is the transport's own speed, times 1.5.
  - number: 8
    text: Cossacks have only a cost, a speed, and their own fire and overrun rules.
    read: They dismount and remount as other cavalry do.
  - number: 9
    text: The Pz IV “Flail” costs +1-+1-+1.
    read: Add one to each figure of the plain Pz IV.
