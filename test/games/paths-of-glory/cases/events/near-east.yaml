# The expected results are model-labelled.
name: French corps cannot sail to the Near East
rules: paths-of-glory
cites: [N1]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap01] }
  spaces:
    marseilles: { units: [frc] }
steps:
  - ap: |
      play ap01 sr
      redeploy frc from marseilles to port-said
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: Only one British corps a turn reaches the Near East by SR
rules: paths-of-glory
cites: [N1]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { reserve: [brc, brc], hand: [ap01] }
  spaces:
    cairo: { units: [(brc)] }
    basra: { units: [(brc)] }
steps:
  - ap: |
      play ap01 sr
      redeploy brc from reserve to cairo
      redeploy brc from reserve to basra
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: Only one Russian corps a turn reaches the Near East by SR
rules: paths-of-glory
cites: [N2]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { reserve: [ruc, ruc], hand: [ap01] }
  spaces:
    kars: { units: [ruc] }
steps:
  - ap: |
      play ap01 sr
      redeploy 2 ruc from reserve to kars
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: Only one German corps a turn reaches the Near East by SR
rules: paths-of-glory
cites: [N3]
position:
  base: empty
  turn: 8
  at_war: [tu, bu]
  cp: { hand: [cp12] }
  spaces:
    sofia: { units: [gec, gec] }
steps:
  - cp: |
      play cp12 sr
      redeploy 2 gec from sofia to ankara
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp }]
---
name: Only one Russian corps a turn marches from the Caucasus space
rules: paths-of-glory
cites: [N4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    caucasus: { units: [ruc, ruc] }
steps:
  - ap: |
      play none
      move 2 ruc from caucasus to grozny
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: The Russian marching quota is separate from the SR quota
rules: paths-of-glory
cites: [N2, N4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  quotas: [ru_sr]
  spaces:
    caucasus: { units: [ruc] }
steps:
  - ap: |
      play none
      move ruc from caucasus to grozny
expect:
  position:
    quotas: [ru_sr, ru_march]
    spaces:
      grozny: { units: [ruc] }
---
name: Allenby before the Sinai Pipeline enters at London, homebound
rules: paths-of-glory
cites: [P50, N5]
position:
  base: empty
  turn: 13
  active: ap
  at_war: [tu]
  ap: { hand: [ap50] }
steps:
  - ap: |
      play ap50 event
expect:
  position:
    homebound: [ne]
    ap: { war_status: 1 }
    spaces:
      london: { units: [ne] }
---
name: Only the armies that enter at home are homebound
rules: paths-of-glory
cites: [P50, N5]
position:
  base: empty
  turn: 13
  active: ap
  at_war: [tu]
  ap: { hand: [ap29, ap31, ap53] }
  cp: { hand: [cp24] }
steps:
  - ap: |
      play ap29 event
      place cau in moscow
  - cp: |
      play cp24 event
  - ap: |
      play ap31 event
      place mef in mef4
  - cp: |
      pass
  - ap: |
      play ap53 event
expect:
  position:
    homebound: [cau, orient]
    spaces:
      moscow: { units: [cau] }
      mef4: { units: [mef] }
      paris: { units: [orient] }
      libya: { units: [sn] }
---
name: ANA holds the space it stands in, and not one it crosses
rules: paths-of-glory
cites: [N6]
position:
  base: empty
  turn: 13
  active: ap
  at_war: [tu]
  spaces:
    arabia: { units: [ana] }
steps:
  - ap: |
      play none
      move ana from arabia to amman to damascus
expect:
  position:
    vp: 9
    ana_holds: damascus
    spaces:
      damascus: { units: [ana], control: ap }
      amman: { control: cp }
---
name: A German corps supplied only from Sofia cannot go to the reserve
rules: paths-of-glory
cites: [H1]
position:
  base: empty
  turn: 8
  at_war: [bu]
  cp: { hand: [cp12] }
  spaces:
    sofia: { units: [gec] }
steps:
  - cp: |
      play cp12 sr
      redeploy gec from sofia to reserve
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp }]
---
name: Attacking units supplied through Italy meets the Italian offensive
rules: paths-of-glory
cites: [H2]
position:
  base: empty
  turn: 8
  at_war: [it]
  cp: { mo: ah_it }
  spaces:
    villach: { units: [frc], control: ap }
    graz: { units: [ah1] }
steps:
  - cp: |
      play none
      attack villach from graz
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    cp: { mo: none }
