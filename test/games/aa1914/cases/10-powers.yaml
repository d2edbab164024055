name: The enemies differ over an award, so the mover picks
rules: aa1914
cites: [D4, L8]
position:
  base: empty
  turn: russia
  standing: { germany: [award Germany], austria: [award Austria] }
  spaces:
    poland: { units: { russia: { infantry: 1 }, austria: { infantry: 1 }, germany: { infantry: 4 } } }
steps:
  - russia: |
      move 1 inf from Poland to Belarus
      award Austria in Poland
expect:
  position:
    spaces:
      poland: { owner: austria }
---
name: The mover's pick counts for nothing when the enemies do not differ
rules: aa1914
cites: [D4]
position:
  base: empty
  turn: russia
  spaces:
    poland: { units: { russia: { infantry: 1 }, austria: { infantry: 1 }, germany: { infantry: 4 } } }
steps:
  - russia: |
      move 1 inf from Poland to Belarus
      award Austria in Poland
expect:
  position:
    spaces:
      poland: { owner: germany }
---
name: A failed attack leaves a minor to those present, when its owner has nobody there
rules: aa1914
cites: [L8]
position:
  base: empty
  turn: germany
  spaces:
    ruhr: { units: { germany: { infantry: 1 } } }
    belgium: { units: { britain: { infantry: 2 } }, owner: france }
steps:
  - germany: |
      move 1 inf from Ruhr to Belgium
dice:
  - { by: germany, always: 6 }
  - { always: 1 }
expect:
  position:
    spaces:
      belgium: { units: { britain: { infantry: 2 } }, owner: britain }
---
name: When all die in an aligned minor, it goes to its patron
rules: aa1914
cites: [L9]
position:
  base: empty
  turn: britain
  spaces:
    picardy: { units: { britain: { infantry: 1 } } }
    belgium: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - britain: |
      move 1 inf from Picardy to Belgium
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      belgium: { units: {}, owner: france }
---
name: When all die in a colony, it is left unowned
rules: aa1914
cites: [L9]
position:
  base: empty
  turn: britain
  spaces:
    rhodesia: { units: { britain: { infantry: 1 } } }
    angola: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - britain: |
      move 1 inf from Rhodesia to Angola
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      angola: { units: {}, owner: null }
---
name: Neutral America sponsors nobody
rules: aa1914
cites: [D3, US2]
position:
  base: empty
  turn: germany
  standing: { britain: [sponsor USA], usa: [sponsor Italy] }
  spaces:
    kiel: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from Kiel to Holland
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      holland: { units: { germany: { infantry: 1 }, france: { infantry: 3, artillery: 1 } } }
---
name: Only Germany declares submarine warfare
rules: aa1914
cites: [U1]
position:
  base: empty
  turn: britain
steps:
  - austria: |
      declare usw
expect:
  refused: [{ seat: austria, line: 1 }]
---
name: With the option, the declaration itself brings America in
rules: aa1914
cites: [US3]
options: { usw_is_war: true }
position:
  base: empty
  turn: britain
steps:
  - germany: |
      declare usw
expect:
  position:
    usa_at_war: true
---
name: Submarines that miss leave America neutral
rules: aa1914
cites: [U2, US3]
position:
  base: empty
  turn: usa
  submarine_warfare: true
  spaces:
    sz2: { units: { germany: { submarine: 1 }, austria: { submarine: 1 } } }
steps:
  - {}
dice:
  - { kind: uboat, always: 3 }
expect:
  position:
    usa_at_war: false
    treasury: { usa: 20 }
  rolls: { uboat: 1 }
---
name: A Britain without London is due no income, so no submarine rolls
rules: aa1914
cites: [U2, K1]
position:
  base: empty
  turn: britain
  submarine_warfare: true
  spaces:
    sz2: { units: { germany: { submarine: 1 } } }
    london: { owner: germany }
steps:
  - {}
expect:
  rolls: { uboat: 0 }
---
name: America is at war as its turn in round 4 begins
rules: aa1914
cites: [US3]
position:
  base: empty
  turn: italy
  round: 4
steps:
  - {}
expect:
  position:
    usa_at_war: true
    turn: usa
---
name: Neutral America may not attack
rules: aa1914
cites: [US1]
position:
  base: empty
  turn: usa
  spaces:
    sz2: { units: { usa: { cruiser: 1 }, germany: { submarine: 1 } } }
steps:
  - usa: |
      attack sz2
expect:
  refused: [{ seat: usa, line: 1 }]
---
name: Suez is shut to neutral America
rules: aa1914
cites: [US2]
position:
  base: empty
  turn: usa
  spaces:
    sz19: { units: { usa: { cruiser: 1 } } }
steps:
  - usa: |
      move 1 cruiser from sz19 to sz28
expect:
  refused: [{ seat: usa, line: 1 }]
---
name: No foreign base repairs a neutral American ship
rules: aa1914
cites: [US2, P2]
position:
  base: empty
  turn: usa
  spaces:
    sz9: { units: { usa: { damaged-battleship: 1 } } }
    sz1: { units: { usa: { damaged-battleship: 1 } } }
steps:
  - {}
expect:
  position:
    spaces:
      sz9: { units: { usa: { damaged-battleship: 1 } } }
      sz1: { units: { usa: { battleship: 1 } } }
---
name: No Ally enters neutral Washington
rules: aa1914
cites: [US2]
position:
  base: empty
  turn: britain
  spaces:
    canada: { units: { britain: { infantry: 1 } } }
steps:
  - britain: |
      move 1 inf from Canada to Washington
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: No Ally boards a neutral American transport
rules: aa1914
cites: [US2]
position:
  base: empty
  turn: britain
  spaces:
    canada: { units: { britain: { infantry: 1 } } }
    sz2: { units: { usa: { transport: 1 } } }
steps:
  - britain: |
      load 1 inf from Canada onto American sz2
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: Neutral America's ships and mines stop nobody
rules: aa1914
cites: [US2]
position:
  base: empty
  turn: germany
  spaces:
    sz7: { units: { germany: { cruiser: 1 } } }
    sz2: { units: { usa: { battleship: 1 } } }
steps:
  - germany: |
      move 1 cruiser from sz7 to sz1 via sz2
expect:
  position:
    usa_at_war: false
    spaces:
      sz1: { units: { germany: { cruiser: 1 } } }
---
name: American ships stay out of a battle that has another target
rules: aa1914
cites: [US4]
position:
  base: empty
  turn: germany
  spaces:
    sz2: { units: { germany: { submarine: 1 }, britain: { transport: 1 }, usa: { cruiser: 1 } } }
steps:
  - germany: |
      attack sz2
expect:
  position:
    usa_at_war: false
    spaces:
      sz2: { units: { germany: { submarine: 1 }, usa: { cruiser: 1 } } }
---
name: '"including usa" brings them in'
rules: aa1914
cites: [US4]
position:
  base: empty
  turn: germany
  spaces:
    sz2: { units: { germany: { submarine: 1 }, britain: { transport: 1 }, usa: { cruiser: 1 } } }
steps:
  - germany: |
      attack sz2 including usa for 1 round
dice:
  - { always: 6 }
expect:
  position:
    usa_at_war: true
  rolls: { sea: 2 }
---
name: A landing in Washington finds the mines already laid
rules: aa1914
cites: [US4, M1]
position:
  base: empty
  turn: germany
  spaces:
    sz2: { units: { germany: { transport: 1 } }, cargo: [{ transport: germany, units: { germany: { infantry: 2 } } }] }
steps:
  - germany: |
      move 1 tt from sz2 to sz1
      unload all from sz1 to Washington
dice:
  - { kind: mine, by: usa, always: 1 }
expect:
  position:
    usa_at_war: true
    spaces:
      washington: { units: {}, owner: usa }
---
name: No revolution without the option
rules: aa1914
cites: [R1]
position:
  base: empty
  turn: russia
  round: 4
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    poland: { owner: germany }
steps:
  - {}
expect:
  position:
    revolution: null
---
name: No revolution before round 4
rules: aa1914
cites: [R1]
options: { revolution: automatic }
position:
  base: empty
  turn: russia
  round: 3
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    poland: { owner: germany }
steps:
  - {}
expect:
  position:
    revolution: null
---
name: No revolution once Moscow has fallen
rules: aa1914
cites: [R1]
options: { revolution: automatic }
position:
  base: empty
  turn: russia
  round: 4
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    poland: { owner: germany }
    moscow: { owner: germany }
steps:
  - {}
expect:
  position:
    revolution: null
---
name: A contested Moscow is not the one more territory
rules: aa1914
cites: [R1]
options: { revolution: automatic }
position:
  base: empty
  turn: russia
  round: 4
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    moscow: { units: { russia: { infantry: 1 }, germany: { infantry: 1 } } }
steps:
  - {}
expect:
  position:
    revolution: null
---
name: A fourth neighbour is, and Germany accepts by default
rules: aa1914
cites: [R1, R2, R6]
options: { revolution: armistice }
position:
  base: empty
  turn: russia
  round: 4
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    karelia: { owner: germany }
    moscow: { units: { russia: { infantry: 4, artillery: 1 }, germany: { infantry: 1 } } }
steps:
  - {}
expect:
  position:
    revolution: happened
    spaces:
      moscow: { units: { russia: { infantry: 1 }, germany: { infantry: 1 } }, shared: true, contested: false }
---
name: A declined revolution never comes
rules: aa1914
cites: [R2]
options: { revolution: armistice }
position:
  base: empty
  turn: russia
  round: 4
  revolution: declined
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    poland: { owner: germany }
steps:
  - {}
expect:
  position:
    revolution: declined
---
name: The revolution empties Russia's ships and berths, and hands on its conquests
rules: aa1914
cites: [R3, R4]
options: { revolution: automatic }
position:
  base: empty
  turn: russia
  round: 4
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    poland: { owner: germany }
    sz12:
      {
        units: { russia: { transport: 1 }, britain: { transport: 1 } },
        cargo:
          [
            { transport: russia, units: { britain: { infantry: 1 } } },
            { transport: britain, units: { russia: { infantry: 1 }, france: { infantry: 1 } } },
          ],
      }
    serbia: { units: { russia: { infantry: 1 }, italy: { infantry: 2 } }, owner: russia }
    romania: { units: { russia: { infantry: 1 }, britain: { infantry: 1 }, austria: { infantry: 1 } }, owner: russia }
    finland: { units: { russia: { infantry: 2 } } }
steps:
  - {}
expect:
  position:
    spaces:
      sz12:
        { units: { britain: { transport: 1 } }, cargo: [{ transport: britain, units: { france: { infantry: 1 } } }] }
      serbia: { units: { italy: { infantry: 2 } }, owner: italy }
      romania: { units: { britain: { infantry: 1 }, austria: { infantry: 1 } }, owner: null, contested: true }
      finland: { units: { russia: { infantry: 2 } }, closed: true }
---
name: Russia's mines are gone after the revolution
rules: aa1914
cites: [R3]
options: { revolution: automatic }
position:
  base: empty
  turn: germany
  round: 5
  revolution: happened
  spaces:
    sz11: { units: { germany: { cruiser: 1 } } }
steps:
  - germany: |
      move 1 cruiser from sz11 to sz12
expect:
  rolls: { mine: 0 }
---
name: Nothing flies over closed Russia
rules: aa1914
cites: [R5]
options: { revolution: automatic }
position:
  base: empty
  turn: germany
  round: 5
  revolution: happened
  spaces:
    belarus: { units: { germany: { infantry: 1, fighter: 1 } }, owner: germany }
    tatarstan: { units: { germany: { infantry: 1 } }, owner: germany }
    moscow: { closed: true }
steps:
  - germany: |
      move 1 ftr from Belarus to Tatarstan via Moscow
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: Allies may not enter a shared territory
rules: aa1914
cites: [R6]
options: { revolution: automatic }
position:
  base: empty
  turn: britain
  round: 5
  revolution: happened
  spaces:
    persia: { units: { britain: { infantry: 1 } }, owner: britain }
    sevastopol: { units: { russia: { infantry: 1 }, ottoman: { infantry: 1 } }, shared: true }
steps:
  - britain: |
      move 1 inf from Persia to Sevastopol
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: An ally's infantry keeps a shared territory, which binds nobody and pays nobody
rules: aa1914
cites: [R6]
options: { revolution: automatic }
position:
  base: empty
  turn: germany
  round: 5
  revolution: happened
  spaces:
    poland: { units: { russia: { infantry: 1 }, germany: { infantry: 2 }, austria: { infantry: 1 } }, shared: true }
steps:
  - germany: |
      move 2 inf from Poland to Galicia
expect:
  position:
    treasury: { germany: 35 }
    spaces:
      poland: { units: { russia: { infantry: 1 }, austria: { infantry: 1 } }, owner: russia, shared: true }
---
name: No battle is fought in a shared territory
rules: aa1914
cites: [R6]
options: { revolution: automatic }
position:
  base: empty
  turn: germany
  round: 5
  revolution: happened
  spaces:
    poland: { units: { russia: { infantry: 1 }, germany: { infantry: 2 }, britain: { infantry: 1 } }, shared: true }
steps:
  - germany: |
      attack Poland
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: A shared Moscow is no conquest
rules: aa1914
cites: [R8, W2]
options: { revolution: automatic }
position:
  base: empty
  turn: usa
  round: 5
  revolution: happened
  spaces:
    moscow: { units: { russia: { infantry: 1 }, germany: { infantry: 5 } }, shared: true }
    paris: { owner: germany }
steps:
  - {}
expect:
  position:
    winner: null
---
name: The Allies do not win while Paris is lost
rules: aa1914
cites: [W3]
position:
  base: empty
  turn: ottoman
  round: 7
  spaces:
    berlin: { owner: russia }
    constantinople: { owner: britain }
    paris: { owner: germany }
steps:
  - {}
expect:
  position:
    winner: null
---
name: Without the home rule they do
rules: aa1914
cites: [W1, W3]
options: { victory_needs_home: false }
position:
  base: empty
  turn: ottoman
  round: 7
  spaces:
    berlin: { owner: russia }
    constantinople: { owner: britain }
    paris: { owner: germany }
steps:
  - {}
expect:
  position:
    winner: allies
---
name: The Allies' victory waits for the Ottoman turn
rules: aa1914
cites: [W1]
position:
  base: empty
  turn: britain
  round: 7
  spaces:
    berlin: { owner: russia }
    constantinople: { owner: britain }
steps:
  - {}
expect:
  position:
    winner: null
---
name: After a victory all orders are refused
rules: aa1914
cites: [W1]
position:
  base: empty
  turn: germany
  winner: allies
steps:
  - germany: |
      pass
expect:
  refused: [{ seat: germany, line: 1 }]
