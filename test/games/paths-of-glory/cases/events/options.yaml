# The expected results are model-labelled.
name: An Allied bid of 1 turns 12 VP into a Central win
rules: paths-of-glory
cites: [O1]
options: { bid: 1 }
position:
  base: empty
  turn: 20
  round: 6
  active: ap
  vp: 12
  events: { ap43: 17, ap47: 18, cp52: 14 }
steps:
  - ap: |
      pass
dice:
  - { kind: mo, always: 6 }
  - { kind: draw, always: 1 }
expect:
  position:
    phase: over
    winner: cp
---
name: Peace cannot be offered by default
rules: paths-of-glory
cites: [O3]
position:
  base: empty
  turn: 5
  vp: 12
steps:
  - cp: |
      peace offer
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp }]
---
name: Accepted peace is a draw
rules: paths-of-glory
cites: [O3]
options: { peaceTerms: true }
position:
  base: empty
  turn: 5
  vp: 11
steps:
  - cp: |
      peace offer
  - ap: |
      peace accept
expect:
  position:
    phase: over
    winner: draw
  rolls: { peace: 0 }
---
name: Refused peace rolls for a VP
rules: paths-of-glory
cites: [O3]
options: { peaceTerms: true }
position:
  base: empty
  turn: 5
  vp: 11
steps:
  - cp: |
      peace offer
  - ap: |
      peace refuse
dice:
  - { kind: peace, faces: [3] }
expect:
  position:
    active: ap
    vp: 12
  rolls: { peace: 1 }
---
name: The Valiant deck swaps two opening cards of each side
rules: paths-of-glory
cites: [O2]
options: { deck: valiant }
position:
  base: opening
steps:
  - cp: |
      play cp01 event
expect:
  position:
    cp: { deck: [cp03, cp05, cp06, cp07, cp08, cp09, cp10, cp11, cp12, cp13, cp14, cp56, cp57] }
    ap: { deck: [ap01, ap02, ap03, ap04, ap06, ap07, ap09, ap10, ap11, ap12, ap13, ap14, ap56, ap57] }
---
name: The Valiant Great Retreat gives its OPS
rules: paths-of-glory
cites: [O4, P27]
options: { deck: valiant }
position:
  base: empty
  turn: 6
  active: ap
  ap: { hand: [ap27] }
  spaces:
    plock: { units: [ru2] }
steps:
  - ap: |
      play ap27 event
      move ru2 from plock to warsaw
expect:
  position:
    events: { ap27: 6 }
    spaces:
      warsaw: { units: [ru2] }
