source: Model-made judgements from the text of the Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: single-source

# The readings that are cited under each table.
tables:
  weather: [1, 2]
  weather-effects: [3, 4, 5, 6, 7, 8, 9]
  axis-repls: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
  axis-supply: [22, 23]
  axis-status: [24, 25, 27]
  axis-focus: [26]
  axis-caps: [28, 29]

# Tables, rules and links cite a reading by its number, so a number never changes.
# choice: option (a campaign may take the other reading), fact (the player tells the app), question (asked when
# it arises) or fixed.
topics:
  Weather:
    - number: 1
      title: One date column, two zones
      where: Weather Table
      choice: option
      printed: The heading names a North and a South zone, but our copy has a single column of dates.
      reading: Both zones use that column, and each zone in play rolls its own ground and flight. Where CB overlaps EatG, it is North. If your booklet gives the South its own dates, follow it.
      reason: Two zones would mean nothing if they shared both dates and dice. A South column may be missing from our copy, and we do not make one up.
    - number: 2
      title: Turn dates and "Auto"
      where: Weather Table
      choice: fixed
      printed: Rows are spans of days with no year, and some cells say "Auto".
      reading: Turns are the 1st, 5th, 8th, 12th, 15th, 19th, 22nd, 26th and 29th; February ends on the 26th. "Auto" skips the ground die, but you still roll for flight.
      reason: Flight has its own die on every row. November's rows break after the 15th and not the 19th, which we keep as printed.
    - number: 3
      title: Panje wagons come twice
      where: Weather Effects
      choice: fixed
      printed: Panje wagons appear under both the first Lt Mud and the first Mud of 1941.
      reading: You get them on each of those two turns, once in each zone, for that zone's map sets.
      reason: GBII rule 2.3a gives both.
    - number: 4
      title: Truck attrition and frostbite
      where: Weather Effects
      choice: fixed
      printed: All three freezes list them, for 1941 and one time only.
      reading: Each zone suffers them once, on its first freeze of any level in 1941. If no mud came first, you may skip truck attrition. The app also reminds you of frozen engines on the first Mod or Deep Freeze. A game that starts later in 1941 can mark them as done, and in one that starts after that they count as done.
      reason: One time means once, and not once for each level of freeze. The earlier mud is in GBII rule 2.3b and the engines in 2.3d; the booklet has neither.
    - number: 5
      title: Kerch Strait in Deep Freeze
      where: Weather Effects
      choice: fixed
      printed: Mod Freeze freezes the Kerch Strait; Deep Freeze does not mention it.
      reading: It is frozen in both.
      reason: More cold cannot melt it.
    - number: 6
      title: Major rivers in lesser freezes
      where: Weather Effects
      choice: fixed
      printed: Mod Freeze is silent about major rivers.
      reading: They freeze only in Deep Freeze. Lt Freeze freezes nothing, and just turns Volga-class rivers to Ice-Pak.
      reason: Deep Freeze is the only weather that names them.
    - number: 7
      title: Small and large lakes
      where: Weather Effects and the terrain tables
      choice: fixed
      printed: The weather tells small lakes from large ones, but the terrain tables have one Lake.
      reading: A lake on a hexside is small, and freezes in Mod and Deep Freeze. One that fills a hex is large, and freezes in Deep Freeze alone.
      reason: GBII rules 1.1c and 1.1d say so.
    - number: 8
      title: Half-rate refit
      where: Weather Effects
      choice: fixed
      printed: Deep Freeze halves air base refit, in a line that breaks off at a comma.
      reading: It holds in Deep Freeze only, whatever the flight roll. The app reminds you, and leaves the rounding to you.
      reason: No other weather lists it, and the booklet does not say how to round.
    - number: 9
      title: Two meanings of "Normal"
      where: Weather Table and Terrain Effects on Movement
      choice: fixed
      printed: '"Normal" is both a flight result and a block of movement costs.'
      reading: They are unrelated. Dry and all three freezes use the Normal movement costs.
      reason: The movement table defines Normal as any weather but the two muds.

  Repls:
    - number: 10
      title: A row 1 on two dice
      where: German Repls
      choice: fixed
      printed: The rows run from 1 to "12 or more".
      reading: Add the year's modifier, then read that row. Only 1941 can reach row 1, and a 13 in 1943 uses the last row.
      reason: Only the year's modifier can bring two dice to 1 or 13.
    - number: 11
      title: One roll for all maps
      where: German Repls
      choice: fixed
      printed: You roll once for any combination of full or short-sheet map sets.
      reading: There is one roll a turn, however many such sets you play. With none, there is no roll, and your scenario gives the repls.
      reason: The note speaks of the combination, and not of each set.
    - number: 12
      title: Repls sent off your maps
      where: German Repls
      choice: option
      printed: A die sends each point to a map set, with no word on a set that you do not play.
      reading: That point is lost, and shown as lost.
      reason: The die is there to give a smaller game a smaller share. Rolling again would undo that.
    - number: 13
      title: Partial sets and repls
      where: German Repls
      choice: option
      printed: The allocation die is rolled unless all sets are in play. Partial sets are not mentioned.
      reading: A partial set does not count. You roll the die, and a point sent there is lost.
      reason: The roll itself is only for full and short-sheet sets. The note that counts partial sets is about transfers.
    - number: 14
      title: A 6 on the allocation die
      where: German Repls
      choice: fixed
      printed: A 6 goes to the Schwerpunkt's set, or to CB when only CB is played.
      reading: With CB alone, a 6 is kept and 1-5 are lost. Otherwise a 6 is lost unless the Schwerpunkt's set is counted. With all three sets there is no die, and you place the points.
      reason: It follows from the note and reading 12.
    - number: 15
      title: Which points take a die
      where: German Repls
      choice: option
      printed: Each repl point is allocated.
      reading: Every point gained takes a die, including air, Truck and Emergency points.
      reason: All of them come from the repl table.
    - number: 16
      title: Truck losses
      where: German Repls
      choice: option
      printed: Low rolls give negative trucks, and a game on CB alone ignores truck attrition results.
      reading: That exemption means these results, and not the freeze rule. Other games take the whole loss with no allocation die. Only regular Truck Points pay it, never Organic Trucks, and what you cannot pay is forgotten.
      reason: A loss is not a repl, so there is nothing to allocate.
    - number: 17
      title: '"Trucks & Arty"'
      where: German Repls
      choice: fixed
      printed: A note is headed "Trucks & Arty", but no column gives artillery.
      reading: It applies to trucks only.
      reason: The note's text speaks only of trucks; the heading looks left over from another table.
    - number: 18
      title: What an air repl restores
      where: German Repls and the Common Rebuild Table
      choice: fixed
      printed: Each point brings an aircraft back to full strength.
      reading: The aircraft may be reduced or dead. Use the point this turn or lose it.
      reason: The Rebuild Table sends dead aircraft to these repls.
    - number: 19
      title: Which aircraft qualify
      where: German Repls
      choice: fixed
      printed: Only the Bf.109, Fw.190, Ju.88, He.111 and Ju.87 are replaced, but not the He.111z or Allied aircraft.
      reading: All German models of those qualify, such as the Bf.109e7, Fw.190a5, Ju.87R and He.111zbV. The Bf.110 and the Allies' Bf.109s do not.
      reason: The list names families, and the He.111zbV is a different counter from the He.111z.
    - number: 20
      title: One Emergency pool
      where: German Repls and the order of arrival
      choice: fixed
      printed: The table speaks of one pool, and the entries of a pool for each map set.
      reading: There is one pool, in which each counter belongs to a set. Each point frees a single counter from the set that the die chose, so a division of several counters takes several points. Points that you do not use lapse.
      reason: That fits both wordings, and the table counts counters.
    - number: 21
      title: Scheduled repls and SPs
      where: Order of arrival, from 12 Oct 1941
      choice: fixed
      printed: Some entries bring Pax, Eq or SPs.
      reading: They come on top of what you roll, on the set named, with no allocation die.
      reason: The entry already says where they go.

  Supply, rail and sea:
    - number: 22
      title: Supply row 2-3
      where: German Supply Table
      choice: option
      printed: Our copy of row 2-3 has 14 numbers under 13 columns.
      reading: The row is 1 2 2 3 4 5 6 7 8 9 11 12 13. The other reading keeps the 10 and drops the 13, which gives 1 SP less from status 11 up. Check your booklet.
      reason: A separate transcription (theresia0168/ocs-assistant) has no 10 here, and matches our copy on the other four rows.
    - number: 23
      title: A status off the table
      where: German Supply Table
      choice: fixed
      printed: Nothing covers a game with no full or short-sheet set.
      reading: The sum starts from 0, and the app tells you to look in your scenario for its supply. CB alone in Oct-Nov 1941 really is 0. A status of 14 uses the last column.
      reason: The end columns are open, at "1 or less" and "13+".
    - number: 24
      title: Short-sheet or partial
      where: Supply Status
      choice: fact
      printed: Short-sheet sets count, and partial sets do not.
      reading: You tell the app whether each set is full, short-sheet (you cut it down), partial (the scenario did) or out.
      reason: The booklet's example draws the line by who left the maps out.
    - number: 25
      title: Schwerpunkt on a partial set
      where: Supply Status
      choice: option
      printed: The Schwerpunkt gives +2 when it is included in the active maps.
      reading: You get the +2 once, when its set is full or short-sheet.
      reason: A partial set adds nothing of its own either.
    - number: 26
      title: The historical Schwerpunkt
      where: Order of arrival, month headings
      choice: fact
      printed: Each month names a historical Schwerpunkt.
      reading: It is GBII up to May 1942 and EatG from June, and never CB. The app follows that until you choose another.
      reason: GBII rule 1.5a leaves you the choice only in the linked game.
    - number: 27
      title: The oil fields
      where: Supply Status
      choice: fact
      printed: Maikop and Grozny each give +1, with no condition.
      reading: Each is off until you switch it on. Together they give +2.
      reason: The condition is in the game's rules and on your map.
    - number: 28
      title: Rail caps
      where: German Rail and Sea Caps
      choice: fixed
      printed: There is a row for each set and one for the Schwerpunkt. The last column starts in April 1942.
      reading: Each set has its own cap. The bonus goes to the Schwerpunkt's set alone, even on a cap of 0. The last column lasts to the end. For a partial set, see your scenario.
      reason: Supply has a column for 1943 and rail has none. Partial sets are not mentioned.
    - number: 29
      title: Shipping
      where: German Rail and Sea Caps
      choice: fact
      printed: The Black Sea cap is 1, and a note adds the Sea of "Asov".
      reading: It is 0 until you hold Sevastopol. With both sides of the Kerch Strait as well, the same 1 may be used in the Sea of Azov.
      reason: The note widens where the cap is used, and gives no second one.

  Terrain:
    - number: 30
      title: '"NA" in mud'
      where: Terrain Effects on Movement
      choice: fixed
      printed: Frozen and Ice-Pak rows have a single "NA" under each mud.
      reading: 'It covers track, truck and leg. In mud, use the unfrozen row: NA is never free. Ice-Pak costs what a Volga-class river does.'
      reason: Nothing is frozen on a mud turn.
    - number: 31
      title: Two track costs in Mud
      where: Terrain Effects on Movement
      choice: fixed
      printed: Tracked costs in Mud are pairs, such as "8—3".
      reading: The first is German and the second Soviet; it is not a range. Axis Allies pay the German cost.
      reason: The footnote explains the pair, but leaves the Allies out.
    - number: 32
      title: '"Road Only"'
      where: Terrain Effects on Combat
      choice: fixed
      printed: Some multipliers have a star, inside or outside the brackets.
      reading: Those units need a road to attack into the hex, and then use the printed multiplier. Defenders need no road. Where the star stands does not matter.
      reason: The table has one footnote for the star. The movement table's star is a different one.
    - number: 33
      title: Multipliers in brackets
      where: Terrain Effects on Combat
      choice: fixed
      printed: Some multipliers have brackets and some do not.
      reading: With brackets, it applies to the attacker, and the defender is x1. Without, it applies to both.
      reason: The footnote makes only the bracketed ones one-sided.
    - number: 34
      title: Attacking across "P"
      where: Terrain Effects on Combat
      choice: fixed
      printed: The note on "P" is broken over two lines.
      reading: An attack needs a road or a Pontoon Bridge to cross by, and is made at [x1/4]. A small "p" means the same.
      reason: The booklet's second copy of the table has the note as one sentence.
    - number: 35
      title: Lake hexsides and the Kerch Strait
      where: Terrain Effects on Movement
      choice: fixed
      printed: Neither has a row when unfrozen, and what has no row is said to have no effect.
      reading: Both are prohibited, like a Lake. A frozen lake hexside costs what a Frozen Major River does.
      reason: Otherwise units would walk on water. The combat table gives those two frozen hexsides one row.
    - number: 36
      title: Cities, bridges and tracks
      where: Terrain Effects on Movement
      choice: fixed
      printed: Cities, villages and bridges have no row. "Track" is both a road and a way of moving.
      reading: A city or village costs what the rest of its hex does. Bridges follow the series rules. The app gives the two Tracks different names.
      reason: A feature with no row does not change movement.
    - number: 37
      title: Hills cheaper than open ground
      where: Terrain Effects on Movement
      choice: fixed
      printed: In mud, Hills and some Rough cost less than Open.
      reading: The costs stand as printed.
      reason: Both copies of the table have them.
    - number: 38
      title: Supply paths in bad weather
      where: Terrain Effects on Movement
      choice: fixed
      printed: Draw, throw and extenders use Normal costs, or frozen ones if available.
      reading: Mud has no effect on them. Whatever is frozen today costs its frozen price.
      reason: A frozen row is available only while the feature is frozen.
    - number: 39
      title: The tables appear twice
      where: Both terrain tables
      choice: fixed
      printed: They are printed again at the end of the booklet.
      reading: The app keeps one copy of each.
      reason: Their values are the same.

  Which entries apply:
    - number: 40
      title: Arrivals on a partial set
      where: Order of arrival, notes 2 and 3
      choice: fixed
      printed: Only full and short-sheet sets take entries, yet partial sets count as in play.
      reading: They count for transfers only. Arrivals there do not apply, but are listed under "Check scenario".
      reason: Otherwise units could vanish unseen. With GBII partial, GD and 24 Pz would not arrive in June 1942, and their July transfers would be ignored.
    - number: 41
      title: Removals on a partial set
      where: Order of arrival, notes 2 and 7
      choice: question
      printed: Entries for partial sets are not used, yet removals happen wherever the unit is.
      reading: The app asks, and you carry out the removal or exchange for the units that you have.
      reason: The two notes pull in opposite directions, and only you know what your scenario holds.
    - number: 42
      title: Ignored transfers
      where: Order of arrival, notes 3 and 7
      choice: fixed
      printed: With both of its sets on the table, a transfer does not happen.
      reading: You move the unit as you like. When a removal or exchange names it later, look on every map, in the dead pile and in the pool.
      reason: Note 7 does not let a unit escape by changing sets.
    - number: 43
      title: A transfer out of the pool
      where: 8 Oct 1941
      choice: fixed
      printed: A transfer to EatG starts in GBII's Emergency pool, and not on a map.
      reading: With both sets, any still in the pool enter on EatG. With GBII alone they leave the pool or the map. With EatG alone they arrive.
      reason: Ignoring a transfer assumes that the units can march there, and those in the pool cannot.
    - number: 44
      title: Release, then transfer
      where: 5 Dec 1942
      choice: fixed
      printed: Units are released from the "Emergency Reserves", then transferred if needed.
      reading: With both sets, release them on GBII and ignore the transfer. With GBII alone they leave the pool or the map. With EatG alone they arrive.
      reason: The Reserves are the Emergency pool, and note 3 covers the rest.
    - number: 45
      title: Two trucks or three
      where: 12 Jun 1942
      choice: fixed
      printed: Three Truck Points transfer, and a note cancels a transfer of two if GBII is partial.
      reading: The note cancels all three, and none of the units. You meet this only if you play part of GBII without EatG.
      reason: A second transcription has the same two figures, so they are probably printed. The entry has no other Truck Points. With EatG in play it is ignored anyway.
    - number: 46
      title: Between GBII and CB
      where: Order of arrival, note 5
      choice: fixed
      printed: A transfer enters where its two sets join, but some run between GBII and CB.
      reading: Only the two sets named decide whether it applies, and you pick the entry hex. The app warns if you play both without EatG.
      reason: EatG lies between them, so they have no join.
    - number: 47
      title: Sending another unit
      where: Order of arrival, notes 4, 6 and 7
      choice: question
      printed: Dead units and identical units may fill a removal or transfer.
      reading: The named unit can leave even when dead. To send a twin instead, take a living one from the set that the entry names. Note which one left.
      reason: That is the three notes taken together.
    - number: 48
      title: Removed units that return
      where: Order of arrival, note 8
      choice: fixed
      printed: The note forbids rebuilding a unit after its removal. Some come back all the same, as 99 Jg Div does on 29 Oct 1941.
      reading: You cannot spend repls on a unit while it is away. When it is scheduled to return, it is at full strength.
      reason: The note bars rebuilding, and a scheduled return is an ordinary arrival.
    - number: 49
      title: 99 Jg Div leaves
      where: 29 Dec 1941
      choice: fixed
      printed: The removal names no map set.
      reading: It is an EatG entry.
      reason: The division arrived there on 29 Oct 1941.
    - number: 50
      title: Removals for every set
      where: 1 Feb, 29 Mar and 1 Jun 1942
      choice: fixed
      printed: The captured trains, the Aufk Bns and two paratroop units are removed from no set in particular.
      reading: These apply to all sets in play. The paratroops leave only if they came on 19 Nov 1941.
      reason: The entries are worded for wherever the counters are.
    - number: 51
      title: Pool entries with no set
      where: 1 Mar and 5 Jun 1942
      choice: fixed
      printed: Dora and 18 PJ Bn join the Emergency pool, with no map set.
      reading: Dora belongs to CB, and 18 PJ Bn to GBII.
      reason: GBII's options put Dora with 11th Army in the Crimea, and CB removes it on 1 Aug 1942. For 18 PJ Bn, the GBII entry just above is the only clue.
    - number: 52
      title: The v.Urach Cossacks
      where: 8 May 1942
      choice: fixed
      printed: They arrive after a GBII entry, with no map set of their own.
      reading: They arrive on CB. This is the least certain of the inferred sets.
      reason: They leave on 15 Aug 1942 in a list of CB units.
    - number: 53
      title: August entries with no set
      where: 8 and 15 Aug 1942
      choice: fixed
      printed: Porters, Camels, v.Jung, some Ost Bns and a removal follow EatG entries, with no map set of their own.
      reading: They belong to CB. An entry never takes its set from the one before.
      reason: Most of those arrivals later leave from CB, and the units removed were on CB, with 11th Army. A second transcription puts the arrivals on EatG.
    - number: 54
      title: A choice of two sets
      where: 19 Nov 1941 and 22 May 1942
      choice: question
      printed: Counters arrive on EatG or CB.
      reading: They come once, if either set is counted, and you choose where. The 6 Eq may be split between the two.
      reason: The entries give one total for both sets.
    - number: 55
      title: '"A becomes B"'
      where: Order of arrival, exchanges
      choice: fixed
      printed: One counter becomes, or is exchanged with, another.
      reading: The first leaves, and the second takes its place and its state. If it was dead, so is the new one.
      reason: It is the same unit under a new counter.
    - number: 56
      title: '"A for B"'
      where: 22 Feb 1942, 1 Dec 1942 and 19 Feb 1943
      choice: fixed
      printed: One counter is exchanged for another.
      reading: The first enters and the second leaves. LAH thus gives up its Schbrg PJ Bn, and gains its AG Bn.
      reason: In the later two, the counter named second is the one already in play. LAH also gets a new PJ Bn on 1 Jun 1942.
    - number: 57
      title: Transfers that arrive weakened
      where: 1 Oct, 29 Nov and 19 Dec 1942, and 15 Jan 1943
      choice: fixed
      printed: Some transferred counters are reduced, a step down or in the dead pile.
      reading: They come weakened only if the transfer is what brings them into your game. If you play both sets, you lose nothing. The notes add no counters to the list.
      reason: With both sets the transfer is ignored, and its notes with it.
    - number: 58
      title: The starting pool
      where: Order of arrival, from 8 Oct 1941
      choice: question
      printed: Some units are released from the Emergency pool without ever joining it.
      reading: They start there. You enter the starting pool yourself, or say whether such a unit is already out.
      reason: Only the scenario says what the pool holds at the start. GBII's options name Odin, Thor, RR Gun Bns 459 and 688 and two 36-2-1 Siege Arty Bns as Emergency units, so those probably start in the CB pool.
    - number: 59
      title: Two odd pool entries
      where: 19 May and 22 Nov 1942
      choice: question
      printed: Where 43 PJ Bn goes depends on whether its division is still in the pool. 5 Fld LW Div is "available as" an Emergency reinforcement.
      reading: 43 PJ Bn goes wherever 8 Pz Div is, which you tell the app. 5 Fld joins the pool.
      reason: 5 Fld is released from the pool on 22 Dec 1942.
    - number: 60
      title: Optional units
      where: 12 Oct and 1 Nov 1941
      choice: question
      printed: The Spanish division is optional, and KG Scherer is available under GBII rule 2.5h.
      reading: Each is offered, and never placed for you. On 1 May 1942 Scherer leaves, or the offer ends.
      reason: Neither entry is an order to place the unit. The Spanish division costs 1 VP (GBII 2.6d). Scherer goes in a city or village that is cut off, never moves and is never rebuilt (GBII 2.5h).
    - number: 61
      title: Artillery from the dead pile
      where: 5 Dec 1941; 22 Jan, 19 May and 22 Dec 1942
      choice: question
      printed: An Arty Grp arrives if one is in the dead pile.
      reading: It returns free, and the chance is lost if none is dead. The rest of the entry arrives regardless.
      reason: The condition is printed beside that one item.
    - number: 62
      title: The Aufk reorganisation
      where: 29 Mar 1942
      choice: question
      printed: Panzer and motorised divisions lose their Aufk Bns, except SS and GD.
      reading: It takes those of German divisions, including 3 Pz's 1 Pz Recon Bn, but not the Cossack battalion named Aufk. One dead MC Bn returns for each that was alive on the map.
      reason: 3 Pz no longer lists that battalion on 22 Jul 1942, and the Cossacks belong to no such division.
    - number: 63
      title: Oil brigade and Kharkov T-34s
      where: 26 Jan and 1 Mar 1943
      choice: question
      printed: The oil brigade leaves unless it is in an oil field. A T-34 Bn appears when SS-DR first enters Kharkov.
      reading: The brigade is checked once. The T-34 question stays open until you settle it.
      reason: Only the second entry reaches on to later turns.
    - number: 64
      title: 22 Pz turns into repls
      where: 8 Feb 1943
      choice: question
      printed: Its living counters convert into repls, at no stated rate.
      reading: Remove the division, and take what you judge right. A fair guide is what the survivors would cost to rebuild.
      reason: The Rebuild Table is the booklet's only rate between counters and repls.
    - number: 65
      title: A Bf.110 rebuild
      where: 5 Apr 1943
      choice: fixed
      printed: A Bf.110 may be rebuilt to full strength.
      reading: One aircraft, at no cost, on this turn only.
      reason: Air repls cannot restore a Bf.110, so this is an exception.
    - number: 66
      title: No HQ to arrive at
      where: Order of arrival, from 1 Oct 1941
      choice: question
      printed: Some units arrive at an HQ, with no word on what happens if you have none.
      reading: The arrival waits until you have one. The app shows the condition for each entry.
      reason: The conditions differ. Some name a nation, and that of 26 Sep 1942 needs no supply.
    - number: 67
      title: A formation listed as "(all)"
      where: Order of arrival
      choice: fixed
      printed: Some formations are given whole, with no list of counters.
      reading: The app says "all counters", and never counts them as one.
      reason: The booklet does not say what they contain.

  Units that do not add up:
    - number: 68
      title: 105 Hun Sec Div arrives twice
      where: 5 Oct 1941 and 12 Feb 1942
      choice: fixed
      printed: It arrives on EatG and later on GBII, without leaving in between.
      reading: It is one counter. Both entries stand, and the second warns that it may be on EatG already.
      reason: The Case Blue rules replace GBII's counter with their own, so there is one.
    - number: 69
      title: Two trucks for 9 Pz
      where: 8 Oct 1941
      choice: fixed
      printed: The turn gives the division an Organic Truck twice, by arrival and by transfer.
      reading: They are two counters. Check your counter mix.
      reason: Nothing shows that either entry is a slip.
    - number: 70
      title: The Cossack Aufk battalion
      where: 1 Oct 1941 and 22 Jul 1942
      choice: fixed
      printed: It arrives on CB, and later transfers to CB.
      reading: The entry stands, with a warning. Skip it if the unit is already there, or is not on the set that it should leave.
      reason: No entry takes it off CB in between.
    - number: 71
      title: Flak 619 and Werfer 3
      where: 12 May, 1 Jun and 15 Jul 1942
      choice: fixed
      printed: They arrive on EatG, and later transfer there from GBII.
      reading: The entry stands, with a warning. Skip them if they are already there, or are not there to leave.
      reason: No entry takes them to GBII.
    - number: 72
      title: 13 Pz gains two battalions
      where: 12 Jun and 1 Jul 1942
      choice: fixed
      printed: It goes to GBII with one Pz Bn, and comes back with three.
      reading: The entry stands, with a warning. Skip II/4 and III/4 if they are already there, or are not there to leave.
      reason: Those two never went to GBII.
    - number: 73
      title: 543 PJ Bn is left behind
      where: 22 Jul 1942 and 15 Jan 1943
      choice: question
      printed: It is missing when 3 Pz moves to CB, but comes back from CB with it.
      reading: You may send it along in July. If you do not, skip it in January.
      reason: It could not return from where it never went.
    - number: 74
      title: 59 Aufk Bn is already gone
      where: 29 Mar and 5 Dec 1942
      choice: fixed
      printed: 8 Pz is released in December with its Aufk Bn.
      reading: That battalion is left out, so 8 counters come and not 9.
      reason: The March reorganisation removed it, even from the pool.
    - number: 75
      title: 140 Mtrd Inf Rgt twice
      where: 8 Mar and 1 Oct 1942
      choice: fixed
      printed: Both 22 Pz and 27 Pz bring a regiment with this number.
      reading: They are two counters, and the second comes with a warning.
      reason: No entry removes the first before then.
    - number: 76
      title: AG Bn 190 changes its values
      where: 19 Jul and 26 Nov 1942
      choice: fixed
      printed: It is first a 5-4-8 and then a 5-5-8.
      reading: It is one counter. Go by its number; the app shows both sets of values.
      reason: Its type and number are the same both times.
    - number: 77
      title: The Slovak B.534
      where: 1 Jun and 22 Jul 1942
      choice: fixed
      printed: It arrives reduced, but its transfer does not say so.
      reading: It is still reduced.
      reason: Nothing restores Allied aircraft.
    - number: 78
      title: Tagliamento
      where: 1 Aug and 29 Sep 1942
      choice: fixed
      printed: CCNN Assault Bns 2, 15 and 30 arrive, and one called Tagliamento leaves.
      reading: It is a fourth counter, from the scenario set-up.
      reason: Many units are first listed when they leave.
    - number: 79
      title: Aircraft that never arrived
      where: Order of arrival, GBII aircraft
      choice: fixed
      printed: No Ju.87b, Bf.109f or Ju.52 ever arrives on GBII, yet 11, 7 and 3 of them leave it.
      reading: They are from the set-up. Remove what you have, dead ones too, and note any shortfall. Never cancel an arrival against a removal.
      reason: An arriving aircraft is at full strength, and the one that leaves may not be.

  Layout and spelling:
    - number: 80
      title: Entries that run together
      where: Aug 1942, Dec 1942 and Feb 1943
      choice: fixed
      printed: In our copy, several entries share one line.
      reading: Each bold heading begins a new entry.
      reason: Each such heading gives a new map set or instruction.
    - number: 81
      title: Bullets, italics and empty days
      where: Order of arrival
      choice: fixed
      printed: The style of days and headings varies, and some days list nothing.
      reading: Style means nothing. All 178 dates are played, whether or not they list anything.
      reason: The same kinds of entry appear in every style.
    - number: 82
      title: Stray punctuation
      where: Order of arrival
      choice: fixed
      printed: A few entries lack a "from" or a colon, or have a colon or comma too many.
      reading: They are ordinary transfers, arrivals and removals.
      reason: Their sets and units are clear.
    - number: 83
      title: A missing comma in 16 Mtr
      where: 1 Aug 1942
      choice: fixed
      printed: 116 Pz Bn and 165 Krd MC Bn run together.
      reading: They are two counters, which gives the division 7.
      reason: It has those 7 on 1 Jan 1943, and a second transcription also reads two.
    - number: 84
      title: What brackets hold
      where: Order of arrival
      choice: fixed
      printed: Brackets hold lists of units, remarks and parts of names.
      reading: '"(20, 41 Mtrd Inf Rgt)" is two counters, and "(111, less one step)" is one. In "(385 less one step, 387)" only 385 is weakened. "2x Porter" with two names is two counters. A counter''s own name can hold brackets too, as in "(7)-4-3" and "(T-34)".'
      reason: A type is shared by the names before it, and a remark belongs to the name that it follows.

  Rebuilds:
    - number: 85
      title: Reading the Rebuild Table
      where: Common Rebuild Table
      choice: fixed
      printed: Two lists stand side by side, with Soviet types among them and a garbled HQ row.
      reading: It is one list. An HQ costs 1 Eq and 1 Pax, and "Fln" is Flammpanzer. Rows marked Step are priced by the step. "Rebuilds two" buys up to two counters for one repl, with no half price for one.
      reason: The second list carries on where the first ends. Series rule 13.5d has a lone counter use the whole repl.
    - number: 86
      title: Recon battalions
      where: Common Rebuild Table
      choice: fixed
      printed: An Arm Recon Bn costs 1 Eq, but a German Aufk Bn cannot be rebuilt.
      reading: No German Aufk or Pz Recon Bn is rebuilt, even in the SS or GD. The Hungarian one costs 1 Eq.
      reason: The German row covers Arm Recon too, and makes no exception.
    - number: 87
      title: Motorcycle battalions
      where: Common Rebuild Table
      choice: question
      printed: An MC Bn costs 1 Eq if it moves as track, and 1 Pax if it moves as truck.
      reading: Look at the counter, and tell the app. The same goes for a battalion labelled Krd or Krad.
      reason: The order of arrival does not say how a counter moves.
    - number: 88
      title: Axis ski battalions
      where: Common Rebuild Table
      choice: fixed
      printed: A Ski Bn returns to its pool.
      reading: The Rumanian and Italian ones cost 1 Pax, as an Infantry Bn.
      reason: The ski battalions that are raised and reused are Soviet (GBII 3.5j), so these have no pool to return to.
    - number: 89
      title: Types under another name
      where: Common Rebuild Table
      choice: fixed
      printed: The order of arrival names many types differently from the table.
      reading: Each takes the row for its kind and size. A Tiger Bn is a Panzer Bn, a Pz Co a Tank Co, a Wach Bn a Sec Bn, an FJ Rgt a Para Inf Rgt, and an RR Gun Bn is RR Arty. Flammpanzer, Fkl and T-34 units are not rebuilt. Look up a unit to see its row.
      reason: The table goes by kind and size, and prices mountain and motorised units as plain ones.
    - number: 90
      title: Types with no row
      where: Common Rebuild Table
      choice: question
      printed: Some types fit no row, or fit two.
      reading: The app says so, and you decide. It suggests Tank Co (or Cap Pz Co) for a Fr Pz Co, Infantry Bn (or Blackshirt Rgt) for a CCNN Assault Bn, Ost Bn (or Infantry Bn) for a Cossack Inf Bn, Infantry Rgt for the Commando Rgt, and MG Bn for the FJ MG Co. It suggests nothing for PG Bns, Organic Trucks, Porters, Camels, or KGs other than Nehring and the Luftwaffe's.
      reason: Any firm price would be a rule that we made up.
