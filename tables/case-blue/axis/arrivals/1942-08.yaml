# Axis order of arrival, August 1942. tables/README-arrivals.md explains the fields.
source: Case Blue Axis Booklet, revised (Multi-Man Publishing, 2011)
confidence: printed
month: '1942-08'

days:
  1:
    - id: e238
      kind: arrive
      on: gbii
      items:
        - 1: 18 Pz Div (88 PJ Bn)
    - id: e239
      kind: exchange
      on: gbii
      out:
        - 1: 9 Pz Div (10 Mtrd Inf Rgt)
      in:
        - 2: 9 Pz Div (10 PG Rgt)
      readings: [55]
    - id: e240
      kind: remove
      on: gbii
      items:
        - 1-2: 5-3-3 SS Mtrd Inf Rgt (8 SS, 10 SS)
    - id: e241
      kind: arrive
      on: eatg
      items:
        - 1: 14 Pz Div (4 PJ Bn)
        - 2: 16 Pz Div (16 PJ Bn)
        - 3: 3-3-3 SS Pol Rgt (6 SS)
        - 4: 1-3-2 Pol Bn (698)
        - 5: 2 It Corps HQ
        - 6-7: 12-3-3 It Inf Div (Ravenna, Sfszsa)
        - 8-10: 3-3-3 It CCNN Assault Bn (2, 15, 30)
        - 11: 2 Rum Corps HQ
        - 12: 1-1-2 Rum Penal Bn (430)
        - 13: Ju.87d
        - 14: Hun Re.2000
        - 15: It MC.202
        - 16: It Br.20 (reduced)
    - id: e242
      kind: remove
      on: eatg
      items:
        - 1: Ju.87b
        - 2: Ju.88
        - 3-4: 2x Bf.109e7
        - 5: Bf.110
    - id: e243
      kind: arrive
      on: cb
      items:
        - 1: 1-1-8 Oil Exploitation Bde (Krasnodar)
        - 2: 6-3-3 Rum Mtn Inf Bde (2)
        - 3: 3-5-4 Turk FJ Bn (Bergmn)
        - 4-7: 9 Rum Cav Div (3 Ros, 13 Cal Cav Rgt, 13 Ros Mtrd Cav Rgt, 6 Arty Rgt)
    - id: e244
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1-2: 5-3-4 Cossack Cav Rgt (Platov, Sinegorski)
        - 3: 1-2-3 N.Cauc Ost Bn (801)
    - id: e245
      kind: remove
      on: cb
      items:
        - 1: 20-5-4 Inf Div (22)
        - 2: 20-4-3 Inf Div (170)
        - 3: (1)-2-5 RR Bn (106)
        - 4: (7)-4-3 Flak Bn (22)
        - 5: (7)-4-6 Flak Bn (610)
        - 6: Dora RR Gun Bn
        - 7: Odin RR Gun Bn
        - 8: Thor RR Gun Bn
        - 9-10: 2x 36-2-1 Siege Arty Bn
        - 11-12: 2x 26-2-2 Arty Group
        - 13-14: 16-0-rr RR Gun Bn (459, 688)
    - id: e246
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 5 Corps HQ
        - 2: 49 Mtn Corps HQ
        - 3: 17-5-3 Mtn Inf Div (1)
        - 4: 20-4-3 Inf Div (9)
        - 5: 30-2-3 Werfer Rgt (1)
        - 6: 1-3-2 Pol Bn (693)
        - 7: 6-3-3 Rum Mtn Bde (3)
        - 8: He.111
        - 9-10: 2x Bf.109g
        - 11: Bf.110
    - id: e247
      kind: transfer
      from: eatg
      to: gbii
      items:
        - 1-2: 20-4-3 Inf Div (57, 68)
        - 3: 17-3-3 Inf Div (323)
    - id: e248
      kind: transfer
      from: gbii
      to: cb
      items:
        - 1-7: 16 Mtr Div (116 Pz Bn 165 Krd MC Bn, 60, 156 Mtrd Inf Rgt, 228 PJ Bn, 146 Arty Rgt, Organic Truck)
      readings: [83]
    - id: e249
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: Bf.109f
    - id: e250
      kind: transfer
      from: cb
      to: gbii
      items:
        - 1: 5-5-8 AG Bn (197)

  5:
    - id: e251
      kind: arrive
      on: gbii
      items:
        - 1: 20 Pz Div (92 PJ Bn)
        - 2: 2-2-2 Sec Rgt (27)
    - id: e252
      kind: arrive
      on: eatg
      items:
        - 1-2: 4-3-3 It MG Bn (2, 102)
        - 3: 1x 24-2-2 It Arty Grp
        - 4: 1-2-4 Rum Cav Bn (52)
    - id: e253
      kind: remove
      on: eatg
      items:
        - 1: 20-4-3 Inf Div (257)
        - 2: 1-5-2 Fkl Pz Bn (300)
    - id: e254
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 52 Corps HQ
        - 2: 20-4-3 Inf Div (111)
        - 3: 20-2-3 Inf Div (370)
        - 4: (7)-4-3 Flak Bn (279)
        - 5: Rum Cav Corps HQ
        - 6-7: 5-4-4 Rum Cav Bde (5, 6)
        - 8-9: 2x Ju.88
        - 10: He.111
    - id: e255
      kind: transfer
      from: gbii
      to: cb
      items:
        - 1: 5-5-8 AG Bn (191)

  8:
    - id: e256
      kind: arrive
      on: gbii
      items:
        - 1: Hs-129b
    - id: e257
      kind: arrive
      on: eatg
      items:
        - 1: Alpini It Corps HQ
        - 2-4: 13-4-3 It Mtn Inf Div (Cunense, Julia, Tridntina)
        - 5: 1x 24-2-2 It Arty Grp
        - 6: 1 Rum Corps HQ
        - 7: 14-3-3 Rum Inf Div (13 Rum)
        - 8: 1-2-4 Rum Cav Bn (51)
        - 9-10: 2x 20-2-2 Rum Arty Grp
    - id: e258
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1-2: 2x Porter (1000 Turk, 1001 Turk)
        - 3: Terek Camels
      warnings:
        - { code: no-set-printed, reading: 53 }
      readings: [84]

  12:
    - id: e259
      kind: arrive
      on: gbii
      items:
        - 1: 4-3-4 Bicycle Rgt (36)
        - 2: 5-4-8 AG Bn (667)
    - id: e260
      kind: arrive
      on: eatg
      items:
        - 1: 12-3-3 It Inf Div (Cosseria)
        - 2: 8-3-3 It CCNN Inf Bde (23 Mar)
    - id: e261
      kind: transfer
      from: gbii
      to: cb
      items:
        - 1: 30-2-3 Werfer Rgt (52)
    - id: e262
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1: 6-2-2 Sec Div (454)
        - 2: 1-3-6 Fr Pz Co (445)
        - 3: 2-3-2 Wach Bn (617)
        - 4: 3-4-3 Penal Bn (500 zbV)
        - 5: 4-3-4 Bicycle Rgt (4)
        - 6: 2-3-4 Bicycle Bn (755)

  15:
    - id: e263
      kind: arrive
      on: gbii
      items:
        - 1: 1-5-6 Pz (T-34) Co (2/66zbV)
        - 2: 3-5-3 Jg Bn (7)
    - id: e264
      kind: arrive
      on: eatg
      items:
        - 1: 6-1-2 It Sec Div (Vicenza)
        - 2: 2-3-6 It PJ Bn (10)
        - 3-4: 4-3-3 It MG Bn (109, 156)
        - 5: (1)-1-5 It RR Bn (8)
        - 6-12: 1-0-3 It Ter Bn (215, 217, 218, 247, 441, 450, 454)
        - 13-14: 2x 24-2-2 It Arty Grp
    - id: e265
      kind: arrive
      on: cb
      place: { at: [hq], of: German, inSupply: true }
      items:
        - 1: 5-4-4 Cossack Cav Rgt (v.Jung)
        - 2: 1-2-3 Georg Ost Bn (795)
        - 3: 1-2-3 Azerb Ost Bn (805)
        - 4-5: 1-2-3 Turk Ost Bn (450, 452)
      warnings:
        - { code: no-set-printed, reading: 53 }
    - id: e266
      kind: remove
      on: cb
      items:
        - 1: 30 Corps HQ
        - 2: 54 Corps HQ
        - 3: 15-4-3 Jg Div (28)
        - 4: 20-4-3 Inf Div (24)
        - 5-6: 2-3-4 Cossack Cav Bn (v.Urach, Dubrovski)
      warnings:
        - { code: no-set-printed, reading: 53 }
    - id: e267
      kind: transfer
      from: eatg
      to: cb
      items:
        - 1-2: (1)-2-5 RR Bn (I/2, II/2)
        - 3: (1)-1-5 Slovak RR Bn (12)
    - id: e268
      kind: transfer
      from: cb
      to: gbii
      items:
        - 1-8: GD Mtr Div (Rec Aufk Bn, 1 Pz Bn, AG Bn, Füs, Gren Inf Rgt, PJ Bn, 20-4-3 Arty Rgt, Organic Truck)

  19:
    - id: e269
      kind: arrive
      on: gbii
      items:
        - 1: 4-3-4 Bicycle Rgt (183)
    - id: e270
      kind: arrive
      on: cb
      items:
        - 1-2: 2x Ju.52
    - id: e271
      kind: remove
      on: cb
      items:
        - 1: 20-4-3 Inf Div (72)
    - id: e272
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1-2: 2x Ju.88
        - 3: He.111
        - 4-5: 2x Bf.109g

  22:
    - id: e273
      kind: arrive
      on: gbii
      items:
        - 1: 2-2-2 Sec Rgt (44)
    - id: e274
      kind: arrive
      on: eatg
      items:
        - 1-6: 1 Rum Pz Div (1 MC Bn, I/1, II/1 Lt Pz Bn, 3, 4 Mtrd Inf Rgt, 1 Arty Rgt)
    - id: e275
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: He.111

  26:
    - id: e276
      kind: arrive
      on: eatg
      items:
        - 1: 14-3-3 Rum Inf Div (5 Rum)
    - id: e277
      kind: remove
      on: eatg
      items:
        - 1: Bf.109f
    - id: e278
      kind: remove
      on: cb
      items:
        - 1: 20-4-3 Inf Div (132)

  29:
    - id: e279
      kind: remove
      on: eatg
      items:
        - 1: Bf.109g
    - id: e280
      kind: transfer
      from: cb
      to: eatg
      items:
        - 1: He.111
