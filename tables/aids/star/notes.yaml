source: Standard Tournament ASL Rules 2.0, by Gary Fortenberry (At The Point 11-12, 1992)
confidence: single-source

# Where the article is silent or damaged, and what this aid does there. Rules cite these by number.
readings:
  - number: 1
    text: No rounding is given for the rating bonus or for discounts.
    read: Fractions are kept.
  - number: 2
    text: Ties on a competitive roll are not covered.
    read: Both players roll again.
  - number: 3
    text: The article does not say just what the caps are shares of.
    read: They are shares of your purchase points with the rating bonus and without fortification points, and count the points really spent, after discounts.
  - number: 4
    text: Victory points go by what a unit cost.
    read: That is its listed price, not what was paid after a discount.
  - number: 5
    text: The article sometimes speaks of a DEFEND chit.
    read: It is read as the IDLE chit.
  - number: 6
    text: Whether purchase points may buy fortifications is not stated.
    read: They do only if you say that the director allows it.
  - number: 7
    text: No order is given for the two changes to ELR.
    read: The loss for facing AFVs is taken after the change for squad type.

# What the article leaves to the director, or what its scan has lost.
missing:
  - Prices and limits of units and fortifications, base ELR, boards, weather, and the allotment of leaders and support weapons. The director supplies them; the printed sheets are blank forms.
  - The highest SAN that may be bought.
  - Which leader is the "next best" in a leader exchange.
  - Who starts with the reroll chit when ratings are equal or unknown, outside an Assault. The aid asks.
  - Which AFVs count as functioning. The sentence has lost a "not"; Shock, Stun, UK, Immobilized and Recall are read as not functioning, and the aid asks yes or no.
  - Two movement allowances for the first turn of a Meeting Engagement may be misread fractions. They are shown as printed.
  - Rules R1.1 and R1.12 break off in mid-sentence, and the design example is illegible.

# Reminders of rules that need no sums.
cards:
  Buying:
    - 'Only by special rule: partisans, OBA, bombardment, air support, gliders, paratroops, motorcycles, wagons, horses, OP vehicles and a second infantry purchase. Anyone may buy sappers.'
    - Optional armament costs its list price with no roll. Tell your opponent of it once purchases are made.
    - There is no leader exchange roll. You may swap your best leader for the next best, or one 8-1 for two 7-0.
    - A side is Elite for C8.2 when all its infantry is Elite.
  In every match:
    - Only an ATTACK chit may choose night. If both chose ATTACK, both must want it.
    - An IDLE side moves through sewers with no leader and no task check. Rooftops, cellars, sewers, Hand-to-Hand combat, interrogation, swimming, convoys and columns are always in play.
    - A building is controlled by Mopping Up or by passing through all its Locations; a hex by the last Good Order infantry in it, bypass aside. Nobody controls a contested Location.
    - A guard may take prisoners off a friendly edge and come back by the same hex in its next MPh or APh. It does not count as lost, even if the game ends first.
  Optional rules:
    - The reroll chit forces one roll to be made again, never one that was itself a reroll, and then changes hands.
    - The other optional rules, agreed before the chits, are a third die for ROF and Battlefield Integrity.
