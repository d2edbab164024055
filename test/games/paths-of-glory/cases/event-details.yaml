# The expected results are model-labelled.
name: Blockade costs nothing in spring
rules: paths-of-glory
cites: [P2]
position:
  base: empty
  turn: 5
  round: 6
  active: ap
  events: { ap02: 1 }
steps:
  - ap: |
      pass
dice:
  - { kind: mo, always: 6 }
expect:
  position:
    vp: 10
---
name: Blockade counts in its own turn, before victory is tested
rules: paths-of-glory
cites: [P2, E4]
position:
  base: empty
  turn: 8
  round: 6
  active: ap
  vp: 1
  ap: { hand: [ap02] }
steps:
  - ap: |
      play ap02 event
expect:
  position:
    vp: 0
    winner: ap
---
name: VP from a card passes 0, and the game goes on
rules: paths-of-glory
cites: [K8, P26]
position:
  base: empty
  turn: 6
  active: ap
  vp: 0
  events: { ap02: 1 }
  ap: { hand: [ap26] }
steps:
  - ap: |
      play ap26 event
expect:
  position:
    vp: -1
    phase: action
---
name: Falkenhayn ends Moltke
rules: paths-of-glory
cites: [P9, Z13]
position:
  base: empty
  turn: 2
  events: { ap09: 1, cp13: 2 }
  spaces: { sedan: { units: [ge1, ge2], control: cp } }
steps:
  - cp: |
      play none
      move ge1 from sedan to koblenz
expect:
  position:
    spaces: { koblenz: { units: [ge1] } }
---
name: Moltke overrides the 11th Army, and counts idle units
rules: paths-of-glory
cites: [P9, Z29]
position:
  base: empty
  turn: 6
  events: { ap09: 1, cp29: 5 }
  spaces: { sedan: { units: [ge11, gec], control: cp } }
steps:
  - cp: |
      play none
      move ge11 from sedan to koblenz
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: The 11th Army with another army costs 2 at most
rules: paths-of-glory
cites: [Z29]
position:
  base: empty
  turn: 6
  events: { cp29: 5 }
  at_war: [bu]
  cp: { hand: [cp03] }
  spaces: { cracow: { units: [ge11, ah1, buc] } }
steps:
  - cp: |
      play cp03 ops
      move ge11 from cracow to tarnow
expect:
  position:
    spaces: { tarnow: { units: [ge11] } }
---
name: Sud Army serves one space in an action
rules: paths-of-glory
cites: [Z10]
position:
  base: empty
  turn: 3
  events: { cp10: 2 }
  cp: { hand: [cp03] }
  spaces: { cracow: { units: [ah1, gec] }, przemysl: { units: [ah4, gec] } }
steps:
  - cp: |
      play cp03 ops
      move ah1 from cracow to tarnow
      move ah4 from przemysl to tarnow
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: Everyone Into Battle makes a mixed space cost 1
rules: paths-of-glory
cites: [P51]
position:
  base: empty
  turn: 17
  active: ap
  events: { ap51: 17 }
  spaces: { cambrai: { units: [fr5, br1] } }
steps:
  - ap: |
      play none
      move fr5, br1 from cambrai to amiens
expect:
  position:
    spaces: { amiens: { units: [fr5, br1] } }
---
name: After the Tsar falls, moving costs as before
rules: paths-of-glory
cites: [Z52]
position:
  base: empty
  turn: 13
  active: ap
  events: { cp52: 12 }
  spaces: { plock: { units: [ru2, ruc] } }
steps:
  - ap: |
      play none
      move ru2, ruc from plock to warsaw
expect:
  position:
    spaces: { warsaw: { units: [ru2, ruc] } }
---
name: The first trench goes to the first space by id
rules: paths-of-glory
cites: [P12]
position:
  base: empty
  turn: 2
  active: ap
  ap: { hand: [ap12] }
  spaces: { sedan: { units: [fr5] }, amiens: { units: [fr6], trench: { ap: 1 } }, cambrai: { units: [fr9] } }
steps:
  - ap: |
      play ap12 event
expect:
  position:
    spaces: { cambrai: { trench: { ap: 1 } } }
---
name: Entrench gives one trench
rules: paths-of-glory
cites: [Z6]
position:
  base: empty
  turn: 2
  cp: { hand: [cp06] }
  spaces: { aachen: { units: [ge1] }, koblenz: { units: [ge3] } }
steps:
  - cp: |
      play cp06 event
      place trench in aachen
      place trench in koblenz
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: A choice that the card does not offer is refused
rules: paths-of-glory
cites: [K5]
position:
  base: empty
  turn: 2
  cp: { hand: [cp09] }
  spaces: { metz: { units: [(ge4)] } }
steps:
  - cp: |
      play cp09 event
      restore ge4
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Landwehr restores no Austrians
rules: paths-of-glory
cites: [Z5]
position:
  base: empty
  turn: 2
  cp: { hand: [cp05] }
  spaces: { cracow: { units: [(ah1)] } }
steps:
  - cp: |
      play cp05 event
      restore ah1
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Landwehr needs Berlin
rules: paths-of-glory
cites: [Z5]
position:
  base: empty
  turn: 2
  cp: { hand: [cp05] }
  spaces: { berlin: { control: ap } }
steps:
  - cp: |
      play cp05 event
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Guns of August leaves a corps in Koblenz idle
rules: paths-of-glory
cites: [Z1, C1]
position:
  base: empty
  cp: { hand: [cp01] }
  spaces: { aachen: { units: [ge1] }, koblenz: { units: [ge2, ge3, gec] }, sedan: { units: [fr5] } }
steps:
  - cp: |
      play cp01 event
      attack sedan with ge3, gec
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Guns of August moves nothing else
rules: paths-of-glory
cites: [Z1, A1]
position:
  base: empty
  cp: { hand: [cp01] }
  spaces: { aachen: { units: [ge1] }, koblenz: { units: [ge2, ge3] } }
steps:
  - cp: |
      play cp01 event
      move ge3 from koblenz to metz
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Guns of August may choose its target later
rules: paths-of-glory
cites: [Z1]
position:
  base: empty
  cp: { hand: [cp01] }
  spaces: { aachen: { units: [ge1] }, koblenz: { units: [ge2, ge3] }, sedan: { units: [frc] } }
steps:
  - cp: |
      play cp01 event
      activate liege, koblenz
  - cp: |
      attack sedan from liege, koblenz
dice:
  - { always: 1 }
expect:
  position:
    active: ap
    ap: { eliminated: [frc] }
---
name: A spy who writes operations is asked nothing
rules: paths-of-glory
cites: [P23]
position:
  base: empty
  turn: 5
  active: ap
  ap: { hand: [ap23] }
  spaces: { paris: { units: [fr6] } }
steps:
  - ap: |
      play ap23 event
      move fr6 from paris to melun
expect:
  position:
    active: cp
    round: 2
---
name: Salonika cannot follow a redeployment
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 6
  active: ap
  ap: { last: sr, reserve: [brc], hand: [ap30] }
steps:
  - ap: |
      play ap30 event
      redeploy brc from reserve to salonika
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Salonika takes no corps from inland
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 6
  active: ap
  ap: { reserve: [brc], hand: [ap30] }
  spaces: { paris: { units: [frc] } }
steps:
  - ap: |
      play ap30 event
      redeploy frc from paris to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Salonika takes three corps at most
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 6
  active: ap
  ap: { reserve: [brc, brc, frc, frc], hand: [ap30] }
steps:
  - ap: |
      play ap30 event
      redeploy 2 brc, 2 frc from reserve to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A corps from Egypt uses the quota
rules: paths-of-glory
cites: [P30, N1]
position:
  base: empty
  turn: 6
  active: ap
  ap: { hand: [ap30] }
  spaces: { port-said: { units: [(brc)] } }
steps:
  - ap: |
      play ap30 event
      redeploy brc from port-said to salonika
expect:
  position:
    quotas: [br_sr]
    spaces: { salonika: { units: [(brc)] } }
---
name: Neutral Greeks are not activated
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 6
  active: ap
  events: { ap30: 5 }
  spaces: { athens: { units: [grc] }, florina: { units: [grc] } }
steps:
  - ap: |
      play none
      move grc from florina to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Neutral Greeks are not redeployed
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 6
  active: ap
  ap: { hand: [ap01] }
  events: { ap30: 5 }
  spaces: { athens: { units: [grc] }, florina: { units: [grc] } }
steps:
  - ap: |
      play ap01 sr
      redeploy grc from florina to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Neutral Greeks do not starve
rules: paths-of-glory
cites: [P30, E1]
position:
  base: empty
  turn: 6
  round: 6
  active: ap
  events: { ap30: 5 }
  spaces: { athens: { units: [grc] }, florina: { units: [grc] } }
steps:
  - ap: |
      pass
dice:
  - { kind: mo, always: 6 }
expect:
  position:
    spaces: { athens: { units: [grc] } }
---
name: After Salonika, Greece sets up no corps
rules: paths-of-glory
cites: [P44]
position:
  base: empty
  turn: 13
  active: ap
  ap: { hand: [ap44] }
  events: { ap30: 5 }
  spaces: { athens: { units: [grc] }, florina: { units: [grc] } }
steps:
  - ap: |
      play ap44 event
expect:
  position:
    at_war: [gr]
    spaces: { larisa: { units: [] }, athens: { units: [grc] } }
---
name: War in Africa asks nothing with no British corps
rules: paths-of-glory
cites: [Z32]
position:
  base: empty
  turn: 6
  cp: { hand: [cp32] }
  ap: { reserve: [aus] }
steps:
  - cp: |
      play cp32 event
expect:
  position:
    active: ap
    vp: 11
---
name: War in Africa takes a full corps before a reduced one
rules: paths-of-glory
cites: [Z32]
position:
  base: empty
  turn: 6
  cp: { hand: [cp32] }
  ap: { reserve: [brc] }
  spaces: { cairo: { units: [(brc)] } }
steps:
  - cp: |
      play cp32 event
  - ap: |
      remove brc from cairo
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: The Air Force stops Rathenau, and U-boats and Zeppelins add up
rules: paths-of-glory
cites: [P37, Z36, Z27, K9]
position:
  base: empty
  turn: 14
  round: 6
  active: ap
  events: { ap37: 12, cp33: 13, cp36: 13, cp27: 14 }
  ap: { rp: { br: 6 } }
steps:
  - ap: |
      pass
expect:
  position:
    ap: { rp: { br: 1 } }
    cp: { rp: { ge: null } }
---
name: Convoy lets the Americans through
rules: paths-of-glory
cites: [P52, P38]
position:
  base: empty
  turn: 15
  active: ap
  events: { ap55: 13, cp36: 14 }
  ap: { hand: [ap52, ap38] }
steps:
  - ap: |
      play ap52 event
  - cp: |
      pass
  - ap: |
      play ap38 event
expect:
  position:
    vp: 9
    ap: { reserve: [usc] }
---
name: Over There waits a turn after the telegram
rules: paths-of-glory
cites: [P55]
position:
  base: empty
  turn: 13
  active: ap
  events: { ap54: 13 }
  ap: { hand: [ap55] }
steps:
  - ap: |
      play ap55 event
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: French who stand with Americans do not mutiny
rules: paths-of-glory
cites: [Z47]
position:
  base: empty
  turn: 14
  active: ap
  events: { cp47: 13 }
  ap: { mo: fr }
  spaces: { cambrai: { units: [fr5, usc] }, sedan: { units: [ge1], control: cp } }
steps:
  - ap: |
      play none
      attack sedan with fr5
dice:
  - { always: 1 }
expect:
  position:
    vp: 10
    ap: { mo: fr }
---
name: An offensive of 1918 lifts the ban of Lloyd George
rules: paths-of-glory
cites: [Z55, K10]
position:
  base: empty
  turn: 14
  active: ap
  events: { cp55: 14 }
  cp: { out: [cp50] }
  spaces: { cambrai: { units: [br1] }, sedan: { units: [ge1], control: cp, trench: { cp: 2 } } }
steps:
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { always: 1 }
expect:
  position:
    active: cp
---
name: All seven spaces allow the Revolution with no gain
rules: paths-of-glory
cites: [Z53, T2]
position:
  base: empty
  turn: 14
  tsar_fell: 7
  events: { cp52: 12 }
  cp: { hand: [cp53] }
  spaces:
    {
      riga: { control: cp },
      kovno: { control: cp },
      vilna: { control: cp },
      warsaw: { control: cp },
      lodz: { control: cp },
      kiev: { control: cp },
      odessa: { control: cp },
    }
steps:
  - cp: |
      play cp53 event
expect:
  position:
    events: { cp53: 14 }
---
name: After the treaty no ally crosses a Russian space
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 16
  events: { cp45: 15 }
  active: ap
  at_war: [ro]
  spaces: { jassy: { units: [roc] }, barlad: { units: [ru3] } }
steps:
  - ap: |
      play none
      move roc from jassy to barlad to jassy
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: After the treaty Russians stay out of Persia
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 16
  events: { cp45: 15 }
  active: ap
  at_war: [tu]
  spaces: { erivan: { units: [ruc] } }
steps:
  - ap: |
      play none
      move ruc from erivan to dilman
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: After the treaty Germans do not attack Russians
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 16
  events: { cp45: 15 }
  spaces: { plock: { units: [ru2] }, tannenberg: { units: [ge8] } }
steps:
  - cp: |
      play none
      attack plock from tannenberg
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: After the treaty Turks still attack Russians in the Near East
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 16
  events: { cp45: 15 }
  at_war: [tu]
  spaces: { erzerum: { units: [tuc] }, kars: { units: [ruc] } }
steps:
  - cp: |
      play none
      attack kars from erzerum
dice:
  - { always: 1 }
expect:
  position:
    active: ap
---
name: The treaty removes the Caucasus army for good
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 15
  events: { cp53: 14 }
  cp: { hand: [cp45] }
  spaces: { tabriz: { units: [cau] } }
steps:
  - cp: |
      play cp45 event
expect:
  position:
    ap: { removed: [cau] }
---
name: Paris Taxis take the first army by default
rules: paths-of-glory
cites: [P56]
options: { deck: optional }
position:
  base: empty
  active: ap
  ap: { hand: [ap56] }
  spaces: { paris: { units: [(fr9)] }, melun: { units: [(fr6)] } }
steps:
  - ap: |
      play ap56 event
expect:
  position:
    spaces: { melun: { units: [fr6] }, paris: { units: [(fr9)] } }
---
name: Russian Cavalry needs room for both corps
rules: paths-of-glory
cites: [P57]
options: { deck: optional }
position:
  base: empty
  active: ap
  ap: { hand: [ap57] }
  spaces: { kovno: { units: [ru1, ruc] } }
steps:
  - ap: |
      play ap57 event
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: The Czech Legion takes a lost Austrian corps
rules: paths-of-glory
cites: [P60]
options: { deck: optional }
position:
  base: empty
  turn: 6
  active: ap
  ap: { hand: [ap60] }
  cp: { eliminated: [ahc, ahc] }
steps:
  - ap: |
      play ap60 event
expect:
  position:
    ap: { reserve: [czl] }
    cp: { eliminated: [ahc], removed: [ahc] }
---
name: Desertions reduce no fifth unit
rules: paths-of-glory
cites: [Z63]
options: { deck: optional }
position:
  base: empty
  turn: 13
  events: { cp52: 12 }
  cp: { hand: [cp63] }
  ap: { reserve: [ruc, ruc, ruc, ruc, ruc] }
steps:
  - cp: |
      play cp63 event
      reduce 4 ruc from reserve
      reduce ruc from reserve
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: The Valiant Prince Max needs status, and has no last turn
rules: paths-of-glory
cites: [O4, Z65]
options: { deck: valiant }
position:
  base: empty
  turn: 19
  cp: { hand: [cp65], war_status: 15 }
  ap: { war_status: 15 }
steps:
  - cp: |
      play cp65 event
expect:
  position:
    cp: { war_status: 18 }
---
name: The Valiant Sixtus Affair ends with turn 16
rules: paths-of-glory
cites: [O4, P62]
options: { deck: valiant }
position:
  base: empty
  turn: 17
  active: ap
  ap: { hand: [ap62] }
steps:
  - ap: |
      play ap62 event
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: A bid never counts toward the win at 20
rules: paths-of-glory
cites: [O1]
options: { bid: 2 }
position:
  base: empty
  turn: 6
  round: 6
  active: ap
  vp: 19
steps:
  - ap: |
      pass
dice:
  - { kind: mo, always: 6 }
expect:
  position:
    vp: 19
    turn: 7
---
name: The Allies offer peace only when ahead
rules: paths-of-glory
cites: [O3]
options: { peaceTerms: true }
position:
  base: empty
  turn: 5
  active: ap
steps:
  - ap: |
      peace offer
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: The Central Powers offer no peace after 14 Points
rules: paths-of-glory
cites: [O3, P40]
options: { peaceTerms: true }
position:
  base: empty
  turn: 15
  vp: 12
  events: { ap40: 14 }
steps:
  - cp: |
      peace offer
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Late in the war a 3 gains nothing
rules: paths-of-glory
cites: [O3]
options: { peaceTerms: true }
position:
  base: empty
  turn: 9
  vp: 11
  cp: { war_status: 10 }
  ap: { war_status: 10 }
steps:
  - cp: |
      peace offer
  - ap: |
      pass
dice:
  - { kind: peace, by: cp, faces: [3] }
expect:
  position:
    vp: 11
    active: ap
    cp: { last: event }
---
name: An Allied offer backfires on a 6, and does not answer the fleet
rules: paths-of-glory
cites: [O3, Z25]
options: { peaceTerms: true }
position:
  base: empty
  turn: 9
  vp: 8
  active: ap
  sortie: true
steps:
  - ap: |
      peace offer
  - cp: |
      peace refuse
dice:
  - { kind: peace, by: ap, faces: [6] }
expect:
  position:
    vp: 10
    sortie: false
    round: 2
---
name: An offer of peace is a whole action
rules: paths-of-glory
cites: [O3, A1]
options: { peaceTerms: true }
position:
  base: empty
  turn: 5
  vp: 11
steps:
  - cp: |
      peace offer
      play none
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Salonika names the line that sends Australians, though no other corps could go
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 5
  active: ap
  ap: { hand: [ap30], reserve: [aus] }
steps:
  - ap: |
      play ap30 event
      redeploy aus from reserve to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Salonika names the line that sails from an inland space
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 5
  active: ap
  ap: { hand: [ap30] }
  spaces:
    dijon: { units: [frc] }
steps:
  - ap: |
      play ap30 event
      redeploy frc from dijon to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Salonika takes no French corps from Egypt
rules: paths-of-glory
cites: [P30, N1]
position:
  base: empty
  turn: 5
  active: ap
  ap: { hand: [ap30] }
  spaces:
    alexandria: { units: [frc] }
steps:
  - ap: |
      play ap30 event
      redeploy frc from alexandria to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Salonika takes no French corps from the reserve once Paris is lost
rules: paths-of-glory
cites: [P30, D4]
position:
  base: empty
  turn: 5
  active: ap
  ap: { hand: [ap30], reserve: [frc] }
  spaces:
    paris: { control: cp, fort: destroyed }
steps:
  - ap: |
      play ap30 event
      redeploy frc from reserve to salonika
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Salonika with no corps sent is refused on its play line
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 5
  active: ap
  ap: { hand: [ap30], reserve: [brc] }
steps:
  - ap: |
      play ap30 event
expect:
  refused: [{ seat: ap, line: 1 }]
