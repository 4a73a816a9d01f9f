source: One fan transcription (VANs135/smolensk)
confidence: single-source

nations: [{ id: german, name: German }]

# The source gives no size for the counters of a division. The symbol is inferred from the type's name.
ground:
  hq:          [Corps HQ, Mtr Corps HQ]
  infantry:    [Inf Div, Inf Rgt, Inf]
  motorised:   [Mtr Div]
  machine-gun: [MG Bn]
  security:    [Sec Div]
  cavalry:     [Cav Div, Cav]
  bicycle:     [BC]
  motorcycle:  [Krd]
  recon:       [Aufk Bn, Aufk]
  armor:       [Pz Div, Flm Pz Bn, Pz]
  assault-gun: [AG Bn]
  anti-tank:   [PJ Bn, PJ Co]
  artillery:   [Arty Grp, Arty]
  rocket:      [Werfer Rgt, Werfer Bn]
  railroad:    [RR Eng Bn]
  truck:       [Truck]
aircraft: [Bf.109e, Bf.109e-7, Bf.110, Do.17z, He.111, Hs.123, Ju.52, Ju.87b, Ju.88]
points: { truck: Truck Point, wagon: Wagon Point, marker: Reserve Marker }
formations: [3 Pz Div, 4 Pz Div, 12 Pz Div, 17 Pz Div, 18 Pz Div, 19 Pz Div, 20 Pz Div, 10 Mtr Div, 14 Mtr Div,
             18 Mtr Div, 20 Mtr Div, 29 Mtr Div, 1 Cav Div]

longhand: { Pz: panzer, PJ: panzerjäger, AG: assault gun, Sec: security, Ju.87: stuka,
            Inf: infantry, Cav: cavalry, Arty: artillery, Mtr: motorized motorised,
            Div: division, Bde: brigade, Rgt: regiment, Bn: battalion }

# The one battalion, 5-5-3 and numbered 5, arrives under one name and leaves under the other.
spellings: { Mtr MG Bn: MG Bn }
