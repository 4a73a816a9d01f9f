# How counters are drawn. This is our own choice: the printed counters were not seen.
source: Symbols after APP-6, drawn by milsymbol
confidence: single-source

# For each symbol of the vocabulary: an APP-6 entity and modifier code, a few letters, or an SVG path in a 200 x 200 box.
# Any other symbol is drawn as `unknown`, an empty frame.
symbols:
  hq:          { text: HQ }
  infantry:    { app6: '1211000000' }
  motorised:   { app6: '1211040000' }
  mechanised:  { app6: '1211020000' }
  mountain:    { app6: '1211000027' }
  ski:         { app6: '1211000040' }
  airborne:    { app6: '1211000001' }
  commando:    { text: CDO }
  machine-gun: { text: MG }
  security:    { text: SEC }
  police:      { text: POL }
  cavalry:     { app6: '1213000000' }
  bicycle:     { app6: '1211000004' }
  motorcycle:  { text: MC }
  recon:       { app6: '1205010000' }
  armor:       { app6: '1205000000' }
  assault-gun: { text: AG }
  anti-tank:   { app6: '1204000000' }
  flak:        { app6: '1301000000' }
  artillery:   { app6: '1303000000' }
  rocket:      { app6: '1303004100' }
  mortar:      { app6: '1308000000' }
  engineer:    { app6: '1407000000' }
  railroad:    { text: RR }
  pack:        { app6: '1636000030' }
  truck:       { path: 'M25 60h90v22h35l25 26v26h-14a16 16 0 0 1-32 0H77a16 16 0 0 1-32 0H25z' }
  wagon:       { path: 'M35 62h120l-8 48h30v8h-31a19 19 0 1 1-32 0H78a19 19 0 1 1-32 0z' }
  train:       { path: 'M30 55h50v30h50V62h20v23h20v45h-10a15 15 0 0 1-30 0h-15a15 15 0 0 1-30 0H70a15 15 0 0 1-30 0H30z' }
  aircraft:    { path: 'M100 46l9 12v20l66 12v14l-67 3-3 28 24 8v10H71v-10l24-8-3-28-67-3V90l66-12V58z' }
  sp:          { text: SP }
  pax:         { text: PAX }
  eq:          { text: EQ }
  marker:      { text: MKR }
  unknown:     { app6: '0000000000' }

# Face and ink, by branch, nation or kind. Any other takes `other`.
colours:
  german:    ['#bfc3b4', '#16170f']
  SS:        ['#1d1d1d', '#ffffff']
  LW:        ['#b4cfe4', '#10181f']
  hungarian: ['#a9cba0', '#101a0e']
  rumanian:  ['#e0cd7d', '#1d1806']
  italian:   ['#e3b48d', '#211206']
  axis:      ['#bfc3b4', '#16170f']
  soviet:    ['#d9b98a', '#1f1507']
  Gds:       ['#a82a22', '#ffffff']
  Gd:        ['#a82a22', '#ffffff']
  NKVD:      ['#2f4a7d', '#ffffff']
  american:  ['#a7b578', '#141807']
  allies:    ['#a7b578', '#141807']
  british:   ['#dcc9a0', '#1f1809']
  point:     ['#f3eee0', '#211e19']
  other:     ['#d3bfd6', '#1d131f']
