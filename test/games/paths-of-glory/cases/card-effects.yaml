# The expected results are model-labelled.
# Army 5, die 1: LN 2. Corps 4, die 6: LN 2.
name: They Shall Not Pass is used face up by default, and stays on a tie
rules: paths-of-glory
cites: [P39, B4, C12]
position:
  base: empty
  turn: 3
  ap: { face_up: [ap39] }
  spaces:
    metz: { units: [ge4] }
    verdun: { units: [frc] }
steps:
  - cp: |
      play none
      attack verdun from metz
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    ap: { face_up: [ap39], used: [ap39] }
  rolls: { fire: 2 }
---
name: They Shall Not Pass needs a fort
rules: paths-of-glory
cites: [P39, B1]
position:
  base: empty
  turn: 3
  ap: { hand: [ap39] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      use 39
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  position:
    ap: { hand: [ap39] }
    spaces:
      amiens: { units: [(fr5)] }
---
name: Withdrawal prevails over Backs to the Wall
rules: paths-of-glory
cites: [P6, P63]
options: { deck: optional }
position:
  base: empty
  turn: 12
  ap: { hand: [ap06, ap63] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [br1] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      use 6, 63
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { out: [ap06, ap63] }
    spaces:
      amiens: { units: [br1] }
---
name: Backs to the Wall keeps a British army in place
rules: paths-of-glory
cites: [P63]
options: { deck: optional }
position:
  base: empty
  turn: 12
  ap: { hand: [ap63] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [br1] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance
    ap: |
      use 63
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      cambrai: { units: [(br1)] }
---
name: Von Hutier fires first in a plain attack
rules: paths-of-glory
cites: [Z44]
position:
  base: empty
  turn: 12
  cp: { hand: [cp44] }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ruc], trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack plock from tannenberg
      use 44
dice:
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    cp: { out: [cp44] }
  rolls: { flank: 0, fire: 1 }
---
name: With Von Hutier a flank roll decides who fires first
rules: paths-of-glory
cites: [Z44, B2]
position:
  base: empty
  turn: 12
  cp: { hand: [cp12, cp44] }
  spaces:
    tannenberg: { units: [(ge8)] }
    thorn: { units: [(gec)] }
    plock: { units: [ru1, ru2], trench: { ap: 1 } }
steps:
  - cp: |
      play 12 ops
      flank plock from tannenberg, thorn
      use 44
dice:
  - { kind: flank, faces: [1] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    cp: { out: [cp44] }
  rolls: { flank: 1, fire: 1 }
---
name: No trench leaves the defender no way to hold
rules: paths-of-glory
cites: [B3, Z50, R2]
position:
  base: empty
  turn: 17
  events: { cp54: 12 }
  cp: { hand: [cp50] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5], trench: { ap: 1 } }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use 50
    ap: |
      hold
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      cambrai: { units: [], trench: { ap: 1 } }
---
name: A card that does not fit allows no flank against a trench
rules: paths-of-glory
cites: [B2, C8]
position:
  base: empty
  turn: 17
  cp: { hand: [cp12, cp43] }
  spaces:
    sedan: { units: [ge2], control: cp }
    brussels: { units: [gec], control: cp }
    cambrai: { units: [fr5], trench: { ap: 1 } }
steps:
  - cp: |
      play 12 ops
      flank cambrai from sedan, brussels
      use 43
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: A card that comes before the flank roll is no answer after it
rules: paths-of-glory
cites: [B2]
options: { ask: true }
position:
  base: empty
  turn: 17
  events: { cp54: 12 }
  cp: { hand: [cp12, cp50], commitment: total }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
    brussels: { units: [gec], control: cp }
steps:
  - cp: |
      play 12 ops
      flank cambrai from sedan, brussels
  - cp: |
      use 50
dice:
  - { kind: flank, faces: [6] }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Wireless Intercepts needs a flank attempt
rules: paths-of-glory
cites: [Z2, B1]
position:
  base: empty
  turn: 2
  cp: { hand: [cp02] }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
      use 2
dice:
  - { always: 1 }
expect:
  position:
    cp: { hand: [cp02] }
  rolls: { fire: 2 }
---
name: The Royal Tank Corps still lets the defender hold
rules: paths-of-glory
cites: [P48, R2]
position:
  base: empty
  turn: 15
  active: ap
  events: { ap28: 12 }
  ap: { hand: [ap48] }
  spaces:
    amiens: { units: [br1] }
    cambrai: { units: [ge1, gec], control: cp, trench: { cp: 2 } }
    sedan: { control: cp }
steps:
  - ap: |
      play none
      attack cambrai from amiens
      use 48
    cp: |
      hold with gec
dice:
  - { kind: fire, by: ap, faces: [6] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    ap: { discard: [ap48] }
    spaces:
      sedan: { units: [] }
---
name: The Royal Tank Corps needs Landships
rules: paths-of-glory
cites: [P48]
position:
  base: empty
  turn: 15
  active: ap
  ap: { hand: [ap48] }
  spaces:
    cambrai: { units: [br1] }
    sedan: { units: [ge1], control: cp }
    calais: { units: [br2] }
    ostend: { units: [gec], control: cp }
steps:
  - ap: |
      play none
      attack ostend from calais
      use 48
dice:
  - { always: 1 }
expect:
  position:
    ap: { hand: [ap48] }
---
name: But not in the Valiant deck
rules: paths-of-glory
cites: [P48, O4]
options: { deck: valiant }
position:
  base: empty
  turn: 15
  active: ap
  ap: { hand: [ap48] }
  spaces:
    amiens: { units: [br1] }
    cambrai: { units: [ge1], control: cp }
    sedan: { control: cp }
steps:
  - ap: |
      play none
      attack cambrai from amiens
      use 48
dice:
  - { always: 1 }
expect:
  position:
    ap: { discard: [ap48] }
---
name: Peace Offensive costs nothing with an advance
rules: paths-of-glory
cites: [Z51]
position:
  base: empty
  turn: 17
  events: { cp54: 12 }
  cp: { hand: [cp51] }
  spaces:
    sedan: { units: [ge2], control: cp }
    chateau-thierry: { units: [frc] }
steps:
  - cp: |
      play none
      attack chateau-thierry from sedan
      use 51
      advance
dice:
  - { always: 1 }
expect:
  position:
    vp: 10
    spaces:
      chateau-thierry: { units: [ge2] }
---
name: Kemal needs a Turk that can fight
rules: paths-of-glory
cites: [Z31, B1]
position:
  base: empty
  turn: 7
  active: ap
  at_war: [tu]
  cp: { hand: [cp31] }
  spaces:
    erivan: { units: [ruc] }
    eleskirt: { units: [(tuc)] }
steps:
  - ap: |
      play none
      attack eleskirt from erivan
    cp: |
      use 31
dice:
  - { always: 1 }
expect:
  position:
    cp: { hand: [cp31] }
---
# Army 4 shifted to 3, die 3: LN 2. Corps 3 shifted to 4, die 1: LN 1.
name: Turk Determination gives a trench to hold
rules: paths-of-glory
cites: [Z60, R2]
options: { deck: optional }
position:
  base: empty
  turn: 7
  active: ap
  at_war: [tu]
  cp: { hand: [cp60] }
  spaces:
    basra: { units: [ne] }
    qurna: { units: [tuc, tuc, tuc] }
steps:
  - ap: |
      play none
      attack qurna from basra
    cp: |
      use 60
      hold
dice:
  - { kind: fire, by: ap, faces: [3] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    cp: { out: [cp60], eliminated: [] }
    spaces:
      qurna: { units: [(tuc), (tuc), (tuc)] }
---
name: Maude is no use to a corps that is fed from elsewhere
rules: paths-of-glory
cites: [P61]
options: { deck: optional }
position:
  base: empty
  turn: 7
  active: ap
  at_war: [tu]
  ap: { hand: [ap61] }
  spaces:
    sinai: { units: [brc] }
    gaza: { units: [tuc] }
steps:
  - ap: |
      play none
      attack gaza from sinai
      use 61
dice:
  - { always: 1 }
expect:
  position:
    ap: { hand: [ap61] }
---
name: Alberich gives a face-up card back face up
rules: paths-of-glory
cites: [Z64]
options: { deck: optional }
position:
  base: empty
  turn: 13
  active: ap
  ap: { face_up: [ap18] }
  cp: { hand: [cp64] }
  spaces:
    cambrai: { units: [br1] }
    sedan: { units: [ge1], control: cp }
steps:
  - ap: |
      play none
      attack sedan from cambrai
    cp: |
      use 64
expect:
  position:
    ap: { face_up: [ap18], hand: [] }
  rolls: { fire: 0 }
---
name: Alberich is no use against the Royal Tank Corps
rules: paths-of-glory
cites: [Z64]
options: { deck: optional }
position:
  base: empty
  turn: 15
  active: ap
  events: { ap28: 12 }
  ap: { hand: [ap48] }
  cp: { hand: [cp64] }
  spaces:
    amiens: { units: [br1] }
    cambrai: { units: [ge1], control: cp }
    sedan: { control: cp }
steps:
  - ap: |
      play none
      attack cambrai from amiens
      use 48
    cp: |
      use 64
dice:
  - { always: 1 }
expect:
  position:
    cp: { hand: [cp64] }
  rolls: { fire: 2 }
---
name: Only the first attack that names Kerensky has the +2
rules: paths-of-glory
cites: [P45]
position:
  base: empty
  turn: 13
  active: ap
  events: { cp28: 9, cp52: 12 }
  ap: { hand: [ap45] }
  spaces:
    dubno: { units: [ru3] }
    tarnopol: { units: [ah3] }
    kamenets-podolski: { units: [ru8] }
    czernowitz: { units: [ah2] }
steps:
  - ap: |
      play 45 event
      attack tarnopol from dubno
      use 45
      attack czernowitz from kamenets-podolski
      use 45
dice:
  - { kind: fire, by: ap, faces: [1, 1] }
  - { kind: fire, by: cp, faces: [2, 2] }
expect:
  position:
    ap: { out: [ap45], face_up: [], war_status: 0 }
    spaces:
      tarnopol: { units: [(ah3)] }
      czernowitz: { units: [ah2] }
---
name: Brusilov cancels no trench in a later action
rules: paths-of-glory
cites: [P46, C8]
position:
  base: empty
  turn: 10
  active: ap
  events: { ap46: 10 }
  ap: { hand: [ap01] }
  spaces:
    dubno: { units: [ru3] }
    kamenets-podolski: { units: [ru8] }
    tarnopol: { units: [ah3], trench: { cp: 1 } }
steps:
  - ap: |
      play 1 ops
      flank tarnopol from dubno, kamenets-podolski
      use 46
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Under Haig a retreat order still applies
rules: paths-of-glory
cites: [Z61]
options: { deck: optional }
position:
  base: empty
  turn: 10
  active: ap
  events: { cp61: 10 }
  spaces:
    cambrai: { units: [br1, br2] }
    sedan: { units: [ge1], control: cp, trench: { cp: 1 } }
steps:
  - ap: |
      play none
      attack sedan from cambrai
    cp: |
      retreat from sedan to koblenz
dice:
  - { kind: fire, by: ap, faces: [4] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    spaces:
      koblenz: { units: [(ge1)] }
---
name: Haig ends with a 1918 offensive
rules: paths-of-glory
cites: [Z61, K10]
options: { deck: optional }
position:
  base: empty
  turn: 17
  active: ap
  events: { cp61: 17 }
  cp: { out: [cp50] }
  spaces:
    cambrai: { units: [br1, br2] }
    sedan: { units: [ge1], control: cp, trench: { cp: 1 } }
steps:
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { kind: fire, by: ap, faces: [4] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    spaces:
      sedan: { units: [] }
---
name: A full Polish corps replaces an army before a reduced German one
rules: paths-of-glory
cites: [L4, Z59]
options: { deck: optional }
position:
  base: empty
  turn: 8
  active: ap
  cp: { reserve: [(gec), plc] }
  spaces:
    cambrai: { units: [fr5] }
    sedan: { units: [(ge1)], control: cp }
steps:
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { kind: fire, by: ap, faces: [4] }
  - { kind: fire, by: cp, faces: [4] }
expect:
  position:
    cp: { reserve: [(gec)], eliminated: [ge1] }
---
name: The Czech Legion and the cavalry replace no army
rules: paths-of-glory
cites: [L4, L6]
options: { deck: optional }
position:
  base: empty
  turn: 8
  ap: { reserve: [czl, cavc] }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [(ru2)] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
dice:
  - { always: 1 }
expect:
  position:
    ap: { reserve: [czl, cavc], removed: [ru2] }
---
name: Polish corps are not rebuilt while Warsaw is Allied
rules: paths-of-glory
cites: [Z59]
options: { deck: optional }
position:
  base: empty
  turn: 8
  phase: replace
  cp: { eliminated: [plc], rp: { ge: 2 } }
  spaces:
    warsaw: { control: ap }
steps:
  - cp: |
      rebuild plc
expect:
  refused: [{ seat: cp, line: 1 }]
