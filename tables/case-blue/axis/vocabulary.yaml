# The words of the order of arrival's short notation. An item that uses any other fails the build.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed

# A counter with no prefix belongs to the first.
nations:
  - { id: german,     name: German }
  - { id: hungarian,  name: Hungarian,       prefix: Hun }
  - { id: rumanian,   name: Rumanian,        prefix: Rum }
  - { id: italian,    name: Italian,         prefix: It }
  - { id: croat,      name: Croat,           prefix: Croat }
  - { id: slovak,     name: Slovak,          prefix: Slovak }
  - { id: spanish,    name: Spanish,         prefix: Spanish }
  - { id: french,     name: French,          prefix: French }
  - { id: belgian,    name: Belgian,         prefix: Belgian }
  - { id: estonian,   name: Estonian,        prefix: Estonian }
  - { id: lithuanian, name: Lithuanian,      prefix: Lithuanian }
  - { id: cossack,    name: Cossack,         prefix: Cossack }
  - { id: don,        name: Don,             prefix: Don }
  - { id: kuban,      name: Kuban,           prefix: Kuban }
  - { id: terek,      name: Terek }
  - { id: kalmuck,    name: Kalmuck,         prefix: Kalmuck }
  - { id: russian,    name: Russian,         prefix: Russian }
  - { id: ukrainian,  name: Ukrainian,       prefix: Ukrainian }
  - { id: turk,       name: Turk,            prefix: Turk }
  - { id: armenian,   name: Armenian,        prefix: Armen }
  - { id: azerbaijani, name: Azerbaijani,    prefix: Azerb }
  - { id: georgian,   name: Georgian,        prefix: Georg }
  - { id: caucasian,  name: North Caucasian, prefix: N.Cauc }

# Services of the first nation. One that is not part of a type's name stands before it: SS Pol Rgt.
branches: [SS, LW]

# The last of these words in a type is its size.
sizes: [Co, Bn, Rgt, Bde, Div, Corps, Army, KG, Grp]

# Ground types, by symbol. The booklet shows no counters: the symbol is inferred from the type's name.
ground:
  hq:           [Corps HQ, Pz Corps HQ, Mtn Corps HQ, Cav Corps HQ, LW Corps HQ, Pz Gp Army HQ]
  infantry:     [Inf Div, Inf Rgt, Inf Bn, Inf KG, Jg Div, Jg Bn, LW Div, LW Rgt, LW KG, Ost Inf Div, Ost Inf Bn,
                 Ost Bn, LW Ost Bn, CCNN Inf Bde, CCNN Assault Bn, Penal Bn, Ter Bn]
  motorised:    [Mtr Div, Mtrd Inf Bde, Mtrd Inf Rgt, Mtrd Inf Bn, Mtrd Inf KG, Mtrd LW Bn]
  mechanised:   [PG Rgt, PG Bn]
  mountain:     [Mtn Inf Div, Mtn Inf Bde, Mtn Inf KG]
  ski:          [Ski Bn]
  airborne:     [LW Flg Div, Para Inf Rgt, LW FJ Rgt, FJ Bn, LW Abn Inf Bn]
  commando:     [Mtrd Commando Rgt, Commando Co]
  machine-gun:  [MG Bn, LW FJ MG Co]
  security:     [Sec Div, Sec Rgt, Sec Bn, Sec KG, LW Sec Bde, LW Sec Bn, LW Mtrd Sec KG, Wach Bn, Kor Bn]
  police:       [Pol Rgt, Pol Bn]
  cavalry:      [Cav Div, Cav Bde, Cav Rgt, Cav Bn, Cav KG, Mtrd Cav Rgt, Cossack Cav Bn]
  bicycle:      [Bicycle Rgt, Bicycle Bn, Bicycle Recon Bn]
  motorcycle:   [MC Bn, Krd MC Bn, Krd Bn]
  recon:        [Aufk Bn, Pz Recon Bn, Arm Car Bn]
  armor:        [Pz Div, Pz Bde, Pz Bn, Pz Co, Pz KG, Lt Pz Bn, Lt Arm Bn, Tgr Pz Bn, Tgr Pz Co, Tiger Co, Fr Pz Co,
                 Cap Pz Co, Fkl Pz Bn, Fkl Pz Co, Flammpanzer Bn, Pz (T-34) Co, T-34 Tank Bn]
  assault-gun:  [AG Bn, AG Co]
  anti-tank:    [PJ Bn, Mtrd PJ Bn]
  flak:         [Flak Bn]
  artillery:    [Arty Grp, Arty Rgt, Arty Bn, Ost Arty Bn, Siege Arty Bn, RR Gun Bn]
  rocket:       [Werfer Rgt, Werfer Bn]
  mortar:       [Mortar Bn]
  engineer:     [Pio Bn, Mtrd Pio KG, Oil Exploitation Bde]
  railroad:     [RR Bn]
  truck:        [Organic Truck]
  pack:         [Porter, Camels]

# Types that are printed with no prefix, but whose designations say whose they are.
typeNations: { Porter: turk, Camels: terek }

aircraft: [B.534, Bf.109e, Bf.109e7, Bf.109f, Bf.109g, Bf.110, Br.20, CR.42, Do.17 w/Glider, Fw.190a, Fw.190a5,
           Fw.200, Go.244b, He.46 w/Glider, He.111, He.111z w/Glider, He.111zbV, He.111zbV w/Glider, He.177, Hs.123,
           Hs.129b, IAR.80, IAR.81, JIS.79, Ju.52, Ju.86, Ju.87b, Ju.87d, Ju.87R, Ju.88, MC.200, MC.202, Re.2000, SM.81]

# Things that are counted rather than named, by symbol.
points:
  sp: SP
  pax: Pax Repl
  eq: Eq Repl
  truck: Truck Point
  wagon: Wagon Point
  train: Captured Russian Trains

# Formations of several counters. Nation and branch are read from the name, unless given.
formations: [1 Pz Div, 2 Pz Div, 3 Pz Div, 4 Pz Div, 5 Pz Div, 6 Pz Div, 7 Pz Div, 8 Pz Div, 9 Pz Div, 10 Pz Div,
             11 Pz Div, 13 Pz Div, 14 Pz Div, 16 Pz Div, 17 Pz Div, 18 Pz Div, 19 Pz Div, 20 Pz Div, 22 Pz Div,
             23 Pz Div, 24 Pz Div, 27 Pz Div, 3 Mtr Div, 10 Mtr Div, 16 Mtr Div, 18 Mtr Inf Div, 20 Mtr Div,
             25 Mtr Div, 29 Mtr Div, 60 Mtr Div, GD Mtr Div, 1 Cav Div, 9 Flk Div, 7 LW Flg Div,
             { name: LAH Pz Bde, branch: SS }, SS-R Mtr Div, SS-T Mtr Div, SS-W Mtrd Inf Div, SS Cav Div,
             SS-AH Pz Div, SS-DR Pz Div, SS-TK Pz Div, 1 Hun Pz Div, 1 Rum Pz Div, 7 Rum Cav Div, 9 Rum Cav Div,
             D'Aosta It Cav Div, Rychla Slovak Mtr Inf Div]

# Words that a search also accepts for an abbreviation or a name. The booklet does not print them.
longhand: { Pz: panzer, PG: panzergrenadier, PJ: panzerjäger, AG: assault gun, Inf: infantry, Cav: cavalry,
            Arty: artillery, Mtn: mountain, Mtr: motorized motorised mot, Mtrd: motorized motorised, Sec: security,
            Jg: jäger, Pol: police, Pio: pioneer, Tgr: tiger, LW: luftwaffe, Rum: romanian, Div: division,
            Bde: brigade, Rgt: regiment, Bn: battalion, Co: company, KG: kampfgruppe, GD: grossdeutschland großdeutschland,
            LAH Pz: leibstandarte, SS-AH: leibstandarte, SS-R: das reich, SS-DR: das reich, SS-T: totenkopf,
            SS-TK: totenkopf, SS-W: wiking, 250 Sp: blue azul, Bf: me messerschmitt, Ju.87: stuka }

# As printed: as read. The month files keep the booklet's spelling, and these whole words are replaced before
# an item is parsed, so that one counter has one name.
spellings:
  Bf-109e: Bf.109e
  Bf-109f: Bf.109f
  Ju87b: Ju.87b
  Ju-87b: Ju.87b
  Ju87d: Ju.87d
  Ju-87d: Ju.87d
  Ju.87D: Ju.87d
  Ju-88: Ju.88
  He111: He.111
  Hs-129b: Hs.129b
  Hs.129: Hs.129b
  Sherer: Scherer
  Wefer: Werfer
  442zbv: 442 zbV
  Hun Sec Div (102): Hun Sec Div (102 Hun)
  Hun Sec Div (105): Hun Sec Div (105 Hun)
  Inf Rgt (Finn-SS): Inf Bn (Finn-SS)
  Cossack Bn: Cossack Cav Bn
  Rum Mtn Bde: Rum Mtn Inf Bde
  Meindl LW Div (1, 2, 3, 4, 5, 14, 21 LW Rgts):
    LW Rgt (1/Meindl, 2/Meindl, 3/Meindl, 4/Meindl, 5/Meindl, 14/Meindl, 21/Meindl)
  16 Mtrd Inf Div: 16 Mtr Div
  SS-W Mtr Div: SS-W Mtrd Inf Div
  140 PJ,: 140 PJ Bn,
  116 Pz Bn 165: 116 Pz Bn, 165
  12 Lt Tank Bn: 12 Lt Pz Bn
  I-AH: 1-AH
  I-DR: 1-DR
  Arty Group: Arty Grp
  Krad: Krd
  Mtr Inf Rgt: Mtrd Inf Rgt
  N. Cauc: N.Cauc
  LWKG: LW KG
  2 SPs: 2x SP
  Points: Point
  less 1 step: less one step
  all living parts: all

# The standing rules for carrying out an entry.
advice:
  remove: Take each from wherever it is, even the dead pile, or an identical living unit from this map set in its place. It cannot be rebuilt.
  exchange: The new counter takes the place and state of the old one, even if that is dead.

# The reading behind each point on which the booklet is unclear.
readings: { aircraft: 18, air-repls: 19, emergency: 20, partial-arrival: 40, partial-removal: 41, if-in-game: 41,
            transfer-both: 42, direct: 43, release-first: 44, transfer-partial: 45, gap: 46, removal: 47, withdrawn: 48,
            any-set: 50, either-set: 54, weakened: 57, starting-pool: 58, with-division: 59, optional: 60, if-dead: 61,
            reorganise: 62, unless-in: 63, on-entry: 63, convert: 64, rebuild: 65, place: 66, whole-formation: 67,
            already-removed: 74, shortfall: 79 }
