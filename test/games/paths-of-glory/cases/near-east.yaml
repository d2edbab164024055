# The expected results are model-labelled.
name: A British corps that sails to the Near East uses the quota
rules: paths-of-glory
cites: [N1]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap01] }
  spaces:
    london: { units: [brc] }
    basra: { units: [brc] }
steps:
  - ap: |
      play 1 sr
      redeploy brc from london to port-said
      redeploy brc from basra to alexandria
expect:
  position:
    quotas: [br_sr]
---
name: Overland a French corps crosses freely
rules: paths-of-glory
cites: [N1]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap01] }
  spaces:
    gallipoli: { units: [frc], control: ap }
    constantinople: { control: ap }
steps:
  - ap: |
      play 1 sr
      redeploy frc from gallipoli to constantinople
expect:
  position:
    quotas: []
    spaces:
      constantinople: { units: [frc] }
---
name: The way out counts as the way in does
rules: paths-of-glory
cites: [N1]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  quotas: [br_sr]
  ap: { hand: [ap01] }
  spaces:
    cairo: { units: [aus] }
steps:
  - ap: |
      play 1 sr
      redeploy aus from cairo to reserve
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Turkish corps are not counted
rules: paths-of-glory
cites: [N3]
position:
  base: empty
  turn: 8
  at_war: [tu, bu]
  cp: { hand: [cp12], reserve: [tuc] }
  spaces:
    sofia: { units: [gec] }
steps:
  - cp: |
      play 12 sr
      redeploy tuc from reserve to constantinople
      redeploy gec from sofia to ankara
expect:
  position:
    quotas: [cp_sr]
---
name: An attack over the pass and its advance are one use
rules: paths-of-glory
cites: [N4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    caucasus: { units: [ruc] }
    poti: { units: [(tuc)], control: cp }
steps:
  - ap: |
      play none
      attack poti from caucasus
      advance
dice:
  - { kind: fire, by: ap, faces: [6] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    quotas: [ru_march]
    spaces:
      poti: { units: [ruc] }
---
name: Two corps cannot attack over it
rules: paths-of-glory
cites: [N4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    caucasus: { units: [ruc, ruc] }
    poti: { units: [tuc], control: cp }
steps:
  - ap: |
      play none
      attack poti from caucasus
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: After the fall of the Tsar none marches over it
rules: paths-of-glory
cites: [N4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  events: { cp52: 4 }
  spaces:
    caucasus: { units: [ruc] }
steps:
  - ap: |
      play none
      move ruc to grozny
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: But one still redeploys
rules: paths-of-glory
cites: [N2, N4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  events: { cp52: 4 }
  ap: { hand: [ap01] }
  spaces:
    caucasus: { units: [ruc] }
steps:
  - ap: |
      play 1 sr
      redeploy ruc from caucasus to grozny
expect:
  position:
    quotas: [ru_sr]
---
name: One corps retreats over it, and the next cannot
rules: paths-of-glory
cites: [N4]
position:
  base: empty
  turn: 5
  at_war: [tu]
  spaces:
    poti: { units: [ruc, ruc] }
    batum: { units: [yld, aoi], control: cp }
    rize: { control: cp }
steps:
  - cp: |
      play none
      attack poti from batum
    ap: |
      retreat to caucasus
dice:
  - { kind: fire, by: cp, faces: [5] }
  - { kind: fire, by: ap, faces: [3] }
expect:
  position:
    quotas: [ru_march]
    ap: { eliminated: [ruc] }
    spaces:
      caucasus: { units: [(ruc)] }
---
name: A homebound army keeps out of the Near East
rules: paths-of-glory
cites: [N5]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  homebound: [ne]
  spaces:
    gallipoli: { units: [ne], control: ap }
    constantinople: { control: ap }
steps:
  - ap: |
      play none
      move ne to constantinople
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Russian cavalry keeps out of it too
rules: paths-of-glory
cites: [P57]
options: { deck: optional }
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    caucasus: { units: [cavc] }
steps:
  - ap: |
      play none
      move cavc to grozny
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: When ANA leaves, the space and its VP go back
rules: paths-of-glory
cites: [N6]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  vp: 9
  ana_holds: damascus
  spaces:
    damascus: { units: [ana], control: ap }
steps:
  - ap: |
      play none
      move ana to amman
expect:
  position:
    vp: 10
    ana_holds: amman
    spaces:
      damascus: { control: cp }
      amman: { control: ap }
---
name: And when it is destroyed
rules: paths-of-glory
cites: [N6]
position:
  base: empty
  turn: 5
  at_war: [tu]
  vp: 9
  ana_holds: damascus
  spaces:
    damascus: { units: [(ana)], control: ap }
    aleppo: { units: [yld] }
steps:
  - cp: |
      play none
      attack damascus from aleppo
dice:
  - { kind: fire, by: cp, faces: [6] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    vp: 10
    ana_holds: null
    spaces:
      damascus: { units: [], control: cp }
---
name: Another Allied unit makes the space Allied for good
rules: paths-of-glory
cites: [N6]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ana_holds: qurna
  ap: { hand: [ap01] }
  spaces:
    qurna: { units: [ana], control: ap }
    basra: { units: [brc] }
steps:
  - ap: |
      play 1 ops
      move brc to qurna
      move ana to basra
expect:
  position:
    ana_holds: null
    spaces:
      qurna: { units: [brc], control: ap }
---
name: A unit that is fed past Italy does not meet the Italian offensive
rules: paths-of-glory
cites: [H2]
position:
  base: empty
  turn: 8
  at_war: [it]
  cp: { mo: ah_it }
  spaces:
    dubno: { units: [ru3] }
    tarnopol: { units: [ah3] }
steps:
  - cp: |
      play none
      attack dubno from tarnopol
dice:
  - { always: 1 }
expect:
  position:
    cp: { mo: ah_it }
---
name: ANA takes the space in which a stored game left it
rules: paths-of-glory
cites: [N6]
position:
  base: empty
  turn: 13
  at_war: [tu]
  spaces:
    damascus: { units: [ana] }
steps:
  - cp: |
      pass
expect:
  position:
    vp: 9
    ana_holds: damascus
