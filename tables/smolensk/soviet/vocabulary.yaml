source: One fan transcription (VANs135/smolensk)
confidence: single-source

nations: [{ id: soviet, name: Soviet }]
branches: [NKVD]

# The symbol is inferred from the type's name.
ground:
  hq:         [Army HQ]
  infantry:   [Inf Div, Militia Div, NKVD Inf Rgt, UR Bde]
  motorised:  [Mtr Div]
  mountain:   [Mtn Inf Div]
  airborne:   [Abn Bde]
  cavalry:    [Cav Div]
  motorcycle: [MC Rgt]
  armor:      [Tk Div, Tk Bde, Tk Rgt, Tk Bn, Alarm Tk Bn]
  anti-tank:  [Alarm AT Rgt]
  artillery:  [Arty Bde]
aircraft: [I.16, IL.2, LaGG.3, MiG.3, Pe.2, SB.2, Yak.1, Yak.4]
points: { truck: Truck Point, wagon: Wagon Point, marker: Reserve Marker }

longhand: { Tk: tank, Abn: airborne, MC: motorcycle, Mtn: mountain, Inf: infantry, Cav: cavalry, Arty: artillery, Mtr: motorized motorised,
            Div: division, Bde: brigade, Rgt: regiment, Bn: battalion }
