# The words of the Soviet order of arrival. The month files give each type one spelling, where the source has several:
# "34 (II)" is "34 II", "Yak-9 (MMD)" is "Yak.9 MMD", and every loose Guards unit has "Gd" before its type.
# The source's three notes are reminders in side.yaml, so three ids are unused.
source: One fan transcription of the Russian booklet (theresia0168/ocs-assistant)
confidence: single-source

nations:
  - { id: soviet, name: Soviet }

branches: [Gd, NKVD]

# The source shows no counters: the symbol is inferred from the type's name.
ground:
  hq:          [Army HQ, Shock Army HQ, Tank Army HQ, Op Grp HQ]
  infantry:    [Inf Div, Inf Bde, Inf Rgt, Inf Bn, Est Inf Div, Red Symbol Inf Div, '"Abn" Inf Bde', Naval Inf Bde,
                Militia Div, Militia Rgt, Cadet Rgt, School Rgt, Std Rgt, UR Bde, Worker Alert Unit]
  motorised:   [Mtrd Inf Div, Red Mtrd Inf Div, Mtrd Inf Bde, Mtrd Inf Rgt]
  mechanised:  [Mech Corps, Mech Inf Div, Mech Bde]
  mountain:    [Mtn Inf Div, Mtn Inf Rgt]
  ski:         [Sep Ski Bde, Sep Ski Bn]
  airborne:    [Abn Corps, Abn Bde, Abn Rgt]
  commando:    [Commando Bn, Commando Co]
  security:    [Sec Rgt, Bdr Rgt]
  cavalry:     [Cav Corps, Cav Grp, Cav Div, Mtn Cav Div, Militia Cav Div, Dismtd Cav Div, Cav Rgt]
  motorcycle:  [MC Bde, MC Rgt, MC Bn]
  recon:       [Arm Car Bn]
  armor:       [Tank Corps, Tank Bde, Lt Tank Bde, Flm Tank Bde, Tank Bn, KV Tank Co, Flm Co]
  assault-gun: [AG Bn]
  artillery:   [Arty Bde, Arty Rgt, Rail Arty Rgt]
  rocket:      [Katy Bde]
  engineer:    [Pontoon Grp]
  railroad:    [RR Rgt]

# MMD aircraft stay near Moscow (GBII 3.3c).
aircraft: [A.20, B.25, G.2, Hurri.IIc, Hurri.IIc MMD, I.15, I.16, I.16 MMD, IL.2, IL.2 Gd, IL.4, La.5, La.5 Gd, La.5 MMD,
           LaGG.3, LaGG.3 Gd, LaGG.3 MMD, Li.2, MiG.1, MiG.3, MiG.3 MMD, P.39, P.39 Gd, P.40, P.40 MMD, Pe.2, Pe.2 Gd, Po.2,
           SB.2, Spit.V, Su.2, TB.3, Yak.1, Yak.1 Gd, Yak.1 MMD, Yak.7b, Yak.7b Gd, Yak.7b MMD, Yak.9, Yak.9 Gd, Yak.9 MMD]

points:
  truck: Truck Point
  wagon: Wagon Point
  marker: Reserve Marker

formations: [1 Abn Corps, 2 Abn Corps, 3 Abn Corps, 4 Abn Corps, 5 Abn Corps, 6 Abn Corps, 7 Abn Corps, 8 Abn Corps,
             9 Abn Corps, 10 Abn Corps, 1 Cav Corps, 2 Cav Corps, 4 Cav Corps, 5 Cav Corps, 6 Cav Corps, 7 Cav Corps,
             8 Cav Corps, 11 Cav Corps, 15 Cav Corps, 17 Cav Corps, 19 Cav Corps, Donbas Cav Grp, Dovator Cav Grp,
             1 Gd Cav Corps, 2 Gd Cav Corps, 3 Gd Cav Corps, 4 Gd Cav Corps, 5 Gd Cav Corps, 6 Gd Cav Corps,
             7 Gd Cav Corps, 1 Gd Mech Corps, 2 Gd Mech Corps, 3 Gd Mech Corps, 4 Gd Mech Corps, 5 Gd Mech Corps,
             1 Gd Tank Corps, 2 Gd Tank Corps, 3 Gd Tank Corps, 4 Gd Tank Corps, 5 Gd Tank Corps, 1 Mech Corps,
             2 Mech Corps, 3 Mech Corps, 4 Mech Corps, 5 Mech Corps, 6 Mech Corps, 13 Mech Corps, 1 Tank Corps,
             2 Tank Corps, 3 Tank Corps, 4 Tank Corps, 5 Tank Corps, 6 Tank Corps, 7 Tank Corps, 8 Tank Corps,
             9 Tank Corps, 10 Tank Corps, 11 Tank Corps, 12 Tank Corps, 13 Tank Corps, 14 Tank Corps, 15 II Tank Corps,
             15 Tank Corps, 16 Tank Corps, 17 Tank Corps, 18 Tank Corps, 19 Tank Corps, 21 Tank Corps, 22 Tank Corps,
             23 Tank Corps, 24 Tank Corps, 25 Tank Corps, 26 Tank Corps, 28 Tank Corps]

longhand: { Gd: guards, Inf: infantry rifle, Cav: cavalry, Arty: artillery, Katy: katyusha, Mech: mechanized mechanised,
            Mtn: mountain, Mtrd: motorized motorised, Abn: airborne, AG: assault gun, MC: motorcycle, Bdr: border,
            Sec: security, Flm: flame, Est: estonian, Div: division, Bde: brigade, Rgt: regiment, Bn: battalion, Co: company }

# As the source prints them: as read, for a player who pastes the booklet.
spellings:
  Naval Bde: Naval Inf Bde
  NKVD Bde: NKVD Inf Bde
  UR Inf Bde: UR Bde
  Mtr Inf: Mtrd Inf
  Mil Div: Militia Div
  Tk Corps: Tank Corps
  15 Tank Corps (II): 15 II Tank Corps
  Cav Group: Cav Grp
  Cav Div Dismtd: Dismtd Cav Div
  Inf Div (Red Symbol): Red Symbol Inf Div
  Mtrd Inf Div (red): Red Mtrd Inf Div
  Worker Alert Units: Worker Alert Unit
  Separate Ski Battalions Available: Sep Ski Bn
  Ski Bde (Sep) Available for Building: Sep Ski Bde

advice:
  exchange: >-
    A Guards corps (GBII 3.5b) is swapped in place, and each counter keeps its state, even dead. Extra counters stack
    with any swapped one. The old corps leaves the game. Our sources give no rule for any other replacement.
  pick: >-
    At the start of your Movement Phase, pick a non-Guards unit of the same type whose AR is at most 2 lower. The new
    unit keeps its losses, stocks, supply state and DG. The old one goes to the dead pile and can be rebuilt. A
    three-brigade airborne corps may become a Guards division whatever its AR, less a step for each missing brigade
    (GBII 3.5a).
  pickAir: >-
    These are available from this turn on. Pick an aircraft, which may be reduced, whose rating is bracketed or not as the Guards one's is. It goes to the dead
    pile, and the Guards one comes full and inactive. A lost Guards aircraft takes no repl, but is swapped again next
    turn (GBII 3.3e).
