name: The first action must be the Guns of August
rules: paths-of-glory
cites: [G1]
position:
  base: opening
steps:
  - cp: |
      play none
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: The Guns of August must be the event
rules: paths-of-glory
cites: [G1]
position:
  base: opening
steps:
  - cp: |
      play cp01 ops
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Silence at the opening plays the Guns of August in full, with no attack
rules: paths-of-glory
cites: [G1, Z1]
position:
  base: opening
steps:
  - {}
dice: []
expect:
  position:
    active: ap
    events: { cp01: 1 }
    cp: { war_status: 2, out: [cp01], hand: [] }
    spaces:
      liege: { fort: destroyed, units: [ge1, ge2], control: cp }
---
name: A pass keeps the hand, and a round is one action of each side
rules: paths-of-glory
cites: [G2, A1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], last: rp }
steps:
  - cp: |
      pass
  - ap: |
      pass
dice: []
expect:
  position:
    round: 2
    active: cp
    cp: { hand: [cp12], last: null }
---
name: A card must be in the hand
rules: paths-of-glory
cites: [A1]
position:
  base: empty
  turn: 3
  cp: { deck: [cp12] }
steps:
  - cp: |
      play 12 ops
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: An action is one card
rules: paths-of-glory
cites: [A1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12, cp13] }
steps:
  - cp: |
      play 12 ops
      play 13 ops
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Orders need a play
rules: paths-of-glory
cites: [A1]
position:
  base: empty
  turn: 3
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      move ge1 from aachen to essen
dice: []
expect:
  refused: [{ seat: cp }]
---
name: An RP action moves nothing
rules: paths-of-glory
cites: [A1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      play 12 rp
      move ge1 from aachen to essen
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: A removable card played for OPS is only discarded
rules: paths-of-glory
cites: [A1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
steps:
  - cp: |
      play 12 ops
dice: []
expect:
  position:
    cp: { discard: [cp12], out: [], last: ops }
    events: { cp12: null }
---
name: No two SR actions in a row
rules: paths-of-glory
cites: [A2]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], last: sr }
steps:
  - cp: |
      play 12 sr
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: No two RP actions in a row
rules: paths-of-glory
cites: [A2]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], last: rp }
steps:
  - cp: |
      play 12 rp
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Italy is kept for its event while only CP is at total war
rules: paths-of-glory
cites: [A2]
position:
  base: empty
  turn: 3
  active: ap
  cp: { commitment: total }
  ap: { hand: [ap17], commitment: limited }
steps:
  - ap: |
      play 17 ops
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Italy may then be discarded
rules: paths-of-glory
cites: [A2, E7]
position:
  base: empty
  turn: 3
  active: ap
  phase: replace
  round: 6
  cp: { commitment: total }
  ap: { hand: [ap17], deck: [ap01, ap02, ap03, ap04, ap05, ap06, ap07, ap08] }
steps:
  - ap: |
      discard 17
dice:
  - { always: 1 }
expect:
  position:
    ap: { discard: [ap17] }
---
name: RP skip neutral nations
rules: paths-of-glory
cites: [A3]
position:
  base: empty
  turn: 3
  at_war: [tu]
  cp: { hand: [cp12], rp: { ge: 1 } }
steps:
  - cp: |
      play 12 rp
dice: []
expect:
  position:
    cp: { rp: { ge: 4, ah: 2, tu: 1, bu: null } }
---
name: After Over There each RP card adds a US point
rules: paths-of-glory
cites: [A3]
position:
  base: empty
  turn: 3
  active: ap
  events: { ap55: 2 }
  ap: { hand: [ap01] }
steps:
  - ap: |
      play 1 rp
dice: []
expect:
  position:
    ap: { rp: { allied: 1, br: 2, fr: 2, ru: 3, us: 1, it: null } }
---
name: An event with OPS goes on to operations
rules: paths-of-glory
cites: [A4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp28] }
  spaces:
    lodz: { control: cp }
    vilna: { control: cp }
    kiev: { control: cp }
    aachen: { units: [ge1] }
steps:
  - cp: |
      play 28 event
      move ge1 from aachen to essen
dice: []
expect:
  position:
    events: { cp28: 3 }
    cp: { war_status: 1, last: event, out: [cp28] }
    spaces:
      essen: { units: [ge1] }
---
name: A plain event has no OPS
rules: paths-of-glory
cites: [A4, A1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp09] }
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      play 9 event
      move ge1 from aachen to essen
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: US reinforcements wait for Over There
rules: paths-of-glory
cites: [A4]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap38] }
steps:
  - ap: |
      play 38 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Romania does not enter after the Tsar falls
rules: paths-of-glory
cites: [A4]
position:
  base: empty
  turn: 3
  active: ap
  events: { cp52: 2 }
  ap: { hand: [ap16] }
steps:
  - ap: |
      play 16 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Turkish reinforcements need Turkey at war
rules: paths-of-glory
cites: [A4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp42] }
steps:
  - cp: |
      play 42 event
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Entrench is no event on turn 1
rules: paths-of-glory
cites: [A4]
position:
  base: empty
  turn: 1
  active: ap
  ap: { hand: [ap12] }
steps:
  - ap: |
      play 12 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: A combat card is no event
rules: paths-of-glory
cites: [A4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp03] }
steps:
  - cp: |
      play 3 event
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Place of Execution may be an event
rules: paths-of-glory
cites: [A4]
position:
  base: empty
  turn: 3
  events: { cp13: 2 }
  cp: { hand: [cp26] }
  spaces:
    paris: { fort: destroyed }
    verdun: { fort: destroyed }
    nancy: { fort: destroyed }
    belfort: { fort: destroyed }
steps:
  - cp: |
      play 26 event
dice: []
expect:
  position:
    events: { cp26: 3 }
    cp: { war_status: 1 }
---
name: No reinforcements on turn 1
rules: paths-of-glory
cites: [A5]
position:
  base: empty
  turn: 1
  active: ap
  ap: { hand: [ap01] }
steps:
  - ap: |
      play 1 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: One reinforcement card for a nation in a turn
rules: paths-of-glory
cites: [A5]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reinforced: [br] }
steps:
  - ap: |
      play 1 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: A reinforcement with no place is refused
rules: paths-of-glory
cites: [A5]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01] }
  spaces:
    london: { units: [brc, brc, brc] }
steps:
  - ap: |
      play 1 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: French armies use Orleans when Paris is full
rules: paths-of-glory
cites: [A5]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap10] }
  spaces:
    paris: { units: [frc, frc, frc] }
steps:
  - ap: |
      play 10 event
dice: []
expect:
  position:
    spaces:
      orleans: { units: [fr10] }
---
name: French armies do not use Orleans while Paris has room
rules: paths-of-glory
cites: [A5]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap10] }
steps:
  - ap: |
      play 10 event
      place fr10 in orleans
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Nor when Paris is besieged
rules: paths-of-glory
cites: [A5]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap10] }
  spaces:
    paris: { units: [ge1] }
steps:
  - ap: |
      play 10 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: The default home is the first with room
rules: paths-of-glory
cites: [A5]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap11] }
  spaces:
    petrograd: { units: [ruc, ruc] }
steps:
  - ap: |
      play 11 event
dice: []
expect:
  position:
    spaces:
      petrograd: { units: [ruc, ruc, ru9] }
      moscow: { units: [ru10] }
---
name: A corps with a place of its own goes there
rules: paths-of-glory
cites: [A6]
position:
  base: empty
  turn: 5
  at_war: [tu]
  cp: { hand: [cp24] }
steps:
  - cp: |
      play 24 event
dice: []
expect:
  position:
    cp: { reserve: [] }
    spaces:
      libya: { units: [sn] }
---
name: Not if the enemy is there
rules: paths-of-glory
cites: [A6, A5]
position:
  base: empty
  turn: 5
  at_war: [tu]
  cp: { hand: [cp24] }
  spaces:
    libya: { units: [brc] }
steps:
  - cp: |
      play 24 event
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Allenby comes to London before the pipeline
rules: paths-of-glory
cites: [A6]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap50] }
steps:
  - ap: |
      play 50 event
dice: []
expect:
  position:
    spaces:
      london: { units: [ne] }
---
name: And to Alexandria after it
rules: paths-of-glory
cites: [A6]
position:
  base: empty
  turn: 3
  active: ap
  events: { ap49: 2 }
  ap: { hand: [ap50] }
steps:
  - ap: |
      play 50 event
dice: []
expect:
  position:
    spaces:
      alexandria: { units: [ne] }
---
name: Chosen corps go where they are told, and the rest by space id
rules: paths-of-glory
cites: [A7]
position:
  base: empty
  turn: 3
  cp: { hand: [cp34] }
steps:
  - cp: |
      play 34 event
      place buc in varna
dice: []
expect:
  position:
    at_war: [bu]
    entered: true
    spaces:
      sofia: { units: [buc, buc] }
      varna: { units: [buc] }
      burgas: { units: [buc] }
      kazanlik: { units: [buc] }
      philippoli: { units: [buc] }
      plevna: { units: [] }
---
name: Chosen corps go in different spaces
rules: paths-of-glory
cites: [A7]
position:
  base: empty
  turn: 3
  cp: { hand: [cp34] }
steps:
  - cp: |
      play 34 event
      place buc in varna
      place buc in varna
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: One neutral entry a turn, for both sides together
rules: paths-of-glory
cites: [A7]
position:
  base: empty
  turn: 3
  active: ap
  entered: true
  ap: { hand: [ap17] }
steps:
  - ap: |
      play 17 event
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Belgians count as British in Antwerp
rules: paths-of-glory
cites: [A8]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    antwerp: { units: [bef, be1] }
steps:
  - ap: |
      play none
      move bef from antwerp to ostend
dice: []
expect:
  position:
    spaces:
      ostend: { units: [bef] }
---
name: Americans count as French in France
rules: paths-of-glory
cites: [A8]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    paris: { units: [us1, fr5] }
steps:
  - ap: |
      play none
      move us1 from paris to melun
dice: []
expect:
  position:
    spaces:
      melun: { units: [us1] }
---
name: But not in Belgium
rules: paths-of-glory
cites: [A8]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    brussels: { units: [us1, fr5] }
steps:
  - ap: |
      play none
      move us1 from brussels to cambrai
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A space is activated to move or to attack
rules: paths-of-glory
cites: [A8]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [ge2, ge3] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      move ge3 from koblenz to metz
      attack sedan with ge2
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: Nor the other way round
rules: paths-of-glory
cites: [A8]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [ge2, ge3] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      attack sedan with ge2
      move ge3 from koblenz to metz
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: AP attacks from one Near East space
rules: paths-of-glory
cites: [A9]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap01] }
  spaces:
    erivan: { units: [ruc] }
    kars: { units: [ruc] }
    eleskirt: { units: [tuc] }
    erzerum: { units: [tuc] }
steps:
  - ap: |
      play 1 ops
      attack eleskirt from erivan
      attack erzerum from kars
dice: []
expect:
  refused: [{ seat: ap, line: 3 }]
---
name: The NE Army's space is not counted
rules: paths-of-glory
cites: [A9]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap01] }
  spaces:
    erivan: { units: [ruc] }
    cairo: { units: [ne] }
    eleskirt: { units: [tuc] }
    sinai: { units: [tuc] }
steps:
  - ap: |
      play 1 ops
      attack eleskirt from erivan
      attack sinai from cairo
dice:
  - { always: 1 }
expect:
  rolls: { fire: 4 }
---
name: Moves come before attacks, whatever the order written
rules: paths-of-glory
cites: [A10, C1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [ge2] }
    aachen: { units: [gec] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      attack sedan from koblenz
      move gec from aachen to essen
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      essen: { units: [gec] }
  rolls: { fire: 2 }
