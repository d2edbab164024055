name: Turks in Medina are spared
rules: paths-of-glory
cites: [E1]
position:
  base: empty
  turn: 5
  active: ap
  round: 6
  at_war: [tu]
  spaces:
    medina: { units: [tuc] }
    aqaba: { control: ap, fort: destroyed }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      medina: { units: [tuc], control: cp }
---
name: Both sides starve at the same moment
rules: paths-of-glory
cites: [E1, E2]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  spaces:
    belfort: { units: [ge7], control: cp, fort: destroyed }
    mulhouse: { units: [fr1], control: ap }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    cp: { removed: [ge7] }
    ap: { removed: [fr1] }
    spaces:
      belfort: { control: ap }
      mulhouse: { control: cp }
---
name: A fort, Serbia and Albania do not change hands
rules: paths-of-glory
cites: [E2]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  spaces:
    brussels: { control: cp }
    ostend: { control: cp }
    sedan: { control: cp }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      antwerp: { control: ap }
      monastir: { control: ap }
      tirana: { control: ap }
---
name: Albania falls once nothing reaches it
rules: paths-of-glory
cites: [E2]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  spaces:
    skopje: { control: cp }
    nis: { control: cp }
    valjevo: { control: cp }
    cetinje: { control: cp }
    valona: { control: cp }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      tirana: { control: cp }
      monastir: { control: ap }
---
name: Sieges roll at -2 on turns 1 and 2
rules: paths-of-glory
cites: [E3]
position:
  base: empty
  turn: 2
  active: ap
  round: 6
  spaces:
    nancy: { units: [ge6] }
steps:
  - ap: |
      pass
dice:
  - { kind: siege, faces: [4] }
  - { always: 6 }
expect:
  position:
    spaces:
      nancy: { fort: besieged }
---
name: A result equal to the LF leaves the fort
rules: paths-of-glory
cites: [E3]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  spaces:
    nancy: { units: [ge6] }
steps:
  - ap: |
      pass
dice:
  - { kind: siege, faces: [2] }
  - { always: 6 }
expect:
  position:
    spaces:
      nancy: { fort: besieged }
---
name: A missed Allied offensive and a neutral Italy can win CP the game
rules: paths-of-glory
cites: [E4]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  vp: 18
  ap: { mo: fr, commitment: total }
steps:
  - ap: |
      pass
dice: []
expect:
  position:
    phase: over
    winner: cp
    vp: 20
---
name: AP wins at 0
rules: paths-of-glory
cites: [E4]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  vp: 1
  cp: { mo: ge }
steps:
  - ap: |
      pass
dice: []
expect:
  position:
    winner: ap
    vp: 0
---
name: The armistice comes at 40, and AP wins under 13
rules: paths-of-glory
cites: [E4]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  vp: 12
  cp: { war_status: 20 }
  ap: { war_status: 20 }
steps:
  - ap: |
      pass
dice: []
expect:
  position:
    winner: ap
    vp: 12
---
name: After Brest-Litovsk 11 is enough
rules: paths-of-glory
cites: [E4]
position:
  base: empty
  turn: 20
  active: ap
  round: 6
  vp: 11
  events: { cp45: 15, cp52: 14, ap43: 18, ap47: 19 }
steps:
  - ap: |
      pass
dice: []
expect:
  position:
    winner: cp
    vp: 11
---
name: Occupied France pays a German RP at total war
rules: paths-of-glory
cites: [E5]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  cp: { commitment: total }
  spaces:
    sedan: { control: cp }
    cambrai: { control: cp }
    brussels: { control: cp }
steps:
  - ap: |
      pass
dice: []
expect:
  position:
    phase: replace
    active: cp
    cp: { rp: { ge: 1 } }
---
name: Commitment does not rise on turn 1
rules: paths-of-glory
cites: [E5]
position:
  base: empty
  turn: 1
  active: ap
  round: 6
  cp: { war_status: 4 }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    at_war: []
    cp: { commitment: mobilization }
---
name: War status 11 brings total war, and its cards
rules: paths-of-glory
cites: [E5, E7]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  ap: { war_status: 11, commitment: limited }
steps:
  - ap: |
      pass
dice:
  - { kind: draw, always: 1 }
  - { always: 6 }
expect:
  position:
    ap: { commitment: total, reshuffle: false, hand: [ap35, ap36, ap37, ap38, ap39, ap40, ap41, ap42] }
---
name: AP replaces first, each from its own pool, and loses the rest
rules: paths-of-glory
cites: [E6]
position:
  base: empty
  turn: 5
  active: ap
  round: 6
  phase: replace
  cp: { rp: { ge: 1 } }
  ap: { rp: { allied: 2, fr: 3 }, eliminated: [sbc], reserve: [(frc)] }
  spaces:
    antwerp: { units: [(be1)] }
steps:
  - ap: |
      restore be1
      rebuild sbc
      restore frc in reserve
dice: []
expect:
  position:
    phase: replace
    active: cp
    ap: { rp: { fr: null }, reserve: [frc, sbc] }
    spaces:
      antwerp: { units: [be1] }
---
name: A full army costs 2
rules: paths-of-glory
cites: [E6]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  cp: { rp: { ge: 1, ah: 5 }, eliminated: [ge2] }
steps:
  - cp: |
      rebuild ge2
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: A removed army is not rebuilt
rules: paths-of-glory
cites: [E6, L6]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  cp: { rp: { ge: 2 }, removed: [ge2] }
steps:
  - cp: |
      rebuild ge2
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: An unsupplied unit is not restored
rules: paths-of-glory
cites: [S4]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  cp: { rp: { ge: 2 } }
  spaces:
    cambrai: { units: [(ge3)], control: cp }
steps:
  - cp: |
      restore ge3
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: A lost capital stops the spending
rules: paths-of-glory
cites: [D4]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  cp: { rp: { ah: 2 }, eliminated: [ahc] }
  spaces:
    budapest: { control: ap }
steps:
  - cp: |
      rebuild ahc
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: The Belgian army falls back on Calais, and the Arabs return to Arabia
rules: paths-of-glory
cites: [E6]
position:
  base: empty
  turn: 5
  active: ap
  round: 6
  phase: replace
  at_war: [tu]
  ap: { rp: { allied: 3 }, eliminated: [be1, ana] }
  spaces:
    brussels: { control: cp }
    ostend: { control: cp }
steps:
  - ap: |
      rebuild be1
      rebuild ana
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      calais: { units: [be1] }
      arabia: { units: [ana] }
---
name: Serbian armies avoid Belgrade while CP holds Nis
rules: paths-of-glory
cites: [E6]
position:
  base: empty
  turn: 5
  active: ap
  round: 6
  phase: replace
  ap: { rp: { allied: 2 }, eliminated: [sb1] }
  spaces:
    nis: { control: cp }
steps:
  - ap: |
      rebuild sb1 in belgrade
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Only combat cards are discarded
rules: paths-of-glory
cites: [E7]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  cp: { hand: [cp12] }
steps:
  - cp: |
      discard 12
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Face-up cards are discarded, and the discards are drawn when the pile runs out
rules: paths-of-glory
cites: [E7]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  entered: true
  cp:
    {
      hand: [cp02, cp03, cp04, cp05, cp06, cp07],
      deck: [cp14],
      discard: [cp09],
      face_up: [cp40],
      last: rp,
      reinforced: [ge],
    }
steps:
  - cp: |
      pass
dice:
  - { kind: draw, always: 1 }
  - { always: 6 }
expect:
  position:
    turn: 6
    entered: false
    cp:
      {
        hand: [cp02, cp03, cp04, cp05, cp06, cp07, cp09, cp14],
        deck: [cp40],
        discard: [],
        face_up: [],
        last: null,
        reinforced: [],
      }
  rolls: { draw: 2 }
---
name: A neutral nation has no offensive
rules: paths-of-glory
cites: [G5]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
steps:
  - cp: |
      pass
dice:
  - { kind: mo, faces: [3, 4] }
expect:
  position:
    cp: { mo: none }
    ap: { mo: none }
---
name: With Italy at war the rolls stand
rules: paths-of-glory
cites: [G5]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  at_war: [it]
steps:
  - cp: |
      pass
dice:
  - { kind: mo, faces: [2, 4] }
expect:
  position:
    cp: { mo: ah_it }
    ap: { mo: it }
---
name: With Rome lost, Italy passes its duty on and Austria is free to choose
rules: paths-of-glory
cites: [G5]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  at_war: [it]
  spaces:
    rome: { control: cp }
steps:
  - cp: |
      pass
dice:
  - { kind: mo, faces: [2, 4] }
expect:
  position:
    cp: { mo: ah }
    ap: { mo: ru }
---
name: Fallen capitals pass the duty to the next entry
rules: paths-of-glory
cites: [G5]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  at_war: [tu]
  spaces:
    vienna: { control: ap }
    budapest: { control: ap }
    paris: { control: cp }
steps:
  - cp: |
      pass
dice:
  - { kind: mo, faces: [1, 1] }
expect:
  position:
    cp: { mo: tu }
    ap: { mo: br }
---
name: One of two capitals does not
rules: paths-of-glory
cites: [G5]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  spaces:
    vienna: { control: ap }
steps:
  - cp: |
      pass
dice:
  - { kind: mo, faces: [1, 3] }
expect:
  position:
    cp: { mo: ah }
    ap: { mo: br }
---
name: Hoffmann adds 1
rules: paths-of-glory
cites: [G5]
position:
  base: empty
  turn: 5
  round: 6
  phase: replace
  events: { cp37: 4 }
steps:
  - cp: |
      pass
dice:
  - { kind: mo, faces: [3, 1] }
expect:
  position:
    cp: { mo: ge }
    ap: { mo: fr }
---
name: An event lifts a pending offensive at once
rules: paths-of-glory
cites: [G5]
position:
  base: empty
  turn: 3
  cp: { hand: [cp54], mo: ge }
steps:
  - cp: |
      play 54 event
dice: []
expect:
  position:
    cp: { mo: none }
