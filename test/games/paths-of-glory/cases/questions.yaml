# The expected results are model-labelled.
name: A card in the discards is no candidate
rules: paths-of-glory
cites: [B5]
options: { ask: true }
position:
  base: empty
  turn: 2
  ap: { hand: [ap01], discard: [ap06] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [2] }
stopAtQuestion: true
expect:
  position:
    active: ap
    action: null
---
name: Nor is one of a commitment to come, though it is in the hand
rules: paths-of-glory
cites: [B5, B6]
options: { ask: true }
position:
  base: empty
  turn: 3
  active: ap
  cp: { hand: [cp18] }
  spaces:
    cambrai: { units: [fr5] }
    sedan: { units: [ge2], control: cp, trench: { cp: 1 } }
steps:
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { always: 1 }
stopAtQuestion: true
expect:
  position:
    active: cp
  rolls: { fire: 2 }
---
name: Wireless Intercepts brings no question after a flank roll
rules: paths-of-glory
cites: [B2, B5]
options: { ask: true }
position:
  base: empty
  turn: 2
  cp: { hand: [cp12, cp02], discard: [cp03] }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
    thorn: { units: [gec] }
steps:
  - cp: |
      play 12 ops
      flank plock from tannenberg, thorn
dice:
  - { kind: flank, faces: [6] }
  - { kind: fire, by: cp, faces: [6] }
stopAtQuestion: true
expect:
  rolls: { fire: 1 }
---
name: An answer brings the later choices of its combat, which do not outlast it
rules: paths-of-glory
cites: [Q9]
options: { ask: true }
position:
  base: empty
  turn: 3
  ap: { hand: [ap01], reserve: [frc] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5, (fr6)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance
  - ap: |
      use none
      losses fr6
      retreat from cambrai to brussels
dice:
  - { kind: fire, by: cp, faces: [3] }
  - { kind: fire, by: ap, faces: [1] }
stopAtQuestion: true
expect:
  position:
    active: ap
    action: null
    ap: { eliminated: [fr6], standing: [] }
    spaces:
      brussels: { units: [fr5, frc] }
---
name: So does a pass, and a choice that turns out not to fit is asked after all
rules: paths-of-glory
cites: [Q9]
options: { ask: true }
position:
  base: empty
  turn: 3
  ap: { hand: [ap01] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance none
  - ap: |
      pass
      hold
  - ap: |
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
stopAtQuestion: true
expect:
  position:
    action: null
    spaces:
      amiens: { units: [(fr5)] }
---
name: A choice for another space is a standing order, also with an answer
rules: paths-of-glory
cites: [Q1, Q9]
options: { ask: true }
position:
  base: empty
  turn: 3
  ap: { hand: [ap01] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
  - ap: |
      use none
      hold at verdun
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  position:
    ap: { standing: [hold at verdun] }
---
name: The attacker's answer brings its advance
rules: paths-of-glory
cites: [Q9]
options: { ask: true }
position:
  base: empty
  turn: 3
  cp: { hand: [cp12, cp15], commitment: limited }
  spaces:
    koblenz: { units: [ge2] }
    metz: { units: [ge4] }
    sedan: { units: [frc] }
steps:
  - cp: |
      play 12 ops
      flank sedan from koblenz, metz
  - cp: |
      use none
      advance ge4
dice:
  - { kind: flank, faces: [6] }
  - { kind: fire, by: cp, faces: [1] }
stopAtQuestion: true
expect:
  position:
    action: null
    spaces:
      sedan: { units: [ge4] }
---
name: A way back that is sent ahead is read in a player's own words
rules: paths-of-glory
cites: [Q9]
options: { ask: true }
position:
  base: empty
  turn: 3
  ap: { hand: [ap01] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance none
  - ap: |
      use none
      FR5 retreats to Amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
stopAtQuestion: true
expect:
  position:
    action: null
    spaces:
      amiens: { units: [(fr5)] }
