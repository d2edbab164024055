name: Germany invades Sweden, and the Allies choose Britain
rules: aa1914
cites: [N1, N3, D3, L6]
position:
  base: empty
  turn: germany
  spaces:
    norway: { units: { germany: { infantry: 10 } }, owner: germany }
steps:
  - germany: |
      move 10 inf from Norway to Sweden
    russia: |
      sponsor Britain in Sweden
dice:
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      sweden:
        {
          units: { germany: { infantry: 10 }, britain: { infantry: 7, artillery: 1 } },
          contested: true,
          mobilised: true,
        }
  rolls: { land: 18 }
---
name: The Central Powers disagree over Sweden, so Russia picks the Ottomans
rules: aa1914
cites: [N3, D3, L8]
position:
  base: empty
  turn: russia
  standing: { germany: ["sponsor Germany"], austria: ["sponsor Austria"] }
  spaces:
    finland: { units: { russia: { infantry: 2 } } }
steps:
  - russia: |
      move 2 inf from Finland to Sweden
      sponsor Ottomans in Sweden
dice:
  - { kind: land, by: ottoman, always: 1 }
  - { kind: land, by: russia, always: 6 }
expect:
  position:
    spaces:
      sweden: { units: { ottoman: { infantry: 7, artillery: 1 } }, owner: ottoman, contested: false }
---
name: A neutral emptied by its first battle falls to the next comer
rules: aa1914
cites: [N1, N3, L9, D3]
position:
  base: empty
  turn: germany
  spaces:
    munich: { units: { germany: { infantry: 2 } } }
    burgundy: { units: { france: { infantry: 1 } } }
steps:
  - germany: |
      move 2 inf from Munich to Switzerland
  - france: |
      move 1 inf from Burgundy to Switzerland
dice:
  - { kind: land, by: germany, always: 1 }
  - { kind: land, by: france, always: 1 }
expect:
  position:
    treasury: { germany: 35, france: 25 }
    spaces:
      switzerland: { units: { france: { infantry: 1 } }, owner: france, mobilised: true }
  rolls: { land: 4 }
---
name: Austria wakes Bulgaria for the Ottomans
rules: aa1914
cites: [N1, N2]
position:
  base: empty
  turn: austria
  round: 2
  spaces:
    serbia: { units: { austria: { infantry: 1 } }, owner: austria }
steps:
  - austria: |
      move 1 inf from Serbia to Bulgaria
expect:
  position:
    treasury: { austria: 28 }
    spaces:
      bulgaria: { units: { austria: { infantry: 1 }, ottoman: { infantry: 5, artillery: 1 } }, owner: ottoman }
---
name: The Ottomans wake Bulgaria and collect for it at once
rules: aa1914
cites: [N1, N2, I1]
position:
  base: empty
  turn: ottoman
  spaces:
    constantinople: { units: { ottoman: { infantry: 1 } } }
steps:
  - ottoman: |
      move 1 inf from Constantinople to Bulgaria
expect:
  position:
    treasury: { ottoman: 19 }
    spaces:
      bulgaria: { units: { ottoman: { infantry: 6, artillery: 1 } }, owner: ottoman }
---
name: Austria retakes Bulgaria, and keeps it
rules: aa1914
cites: [N5, N1]
position:
  base: empty
  turn: austria
  round: 2
  spaces:
    serbia: { units: { austria: { infantry: 1 } }, owner: austria }
    bulgaria: { owner: russia }
steps:
  - austria: |
      move 1 inf from Serbia to Bulgaria
expect:
  position:
    spaces:
      bulgaria: { units: { austria: { infantry: 1 } }, owner: austria }
---
name: Russia conquers Bulgaria
rules: aa1914
cites: [N2, L7]
position:
  base: empty
  turn: russia
  spaces:
    romania: { units: { russia: { infantry: 6 } }, owner: russia }
steps:
  - russia: |
      move 6 inf from Romania to Bulgaria
dice:
  - { kind: land, by: russia, always: 1 }
  - { kind: land, by: ottoman, always: 6 }
expect:
  position:
    treasury: { russia: 31 }
    spaces:
      bulgaria: { units: { russia: { infantry: 6 } }, owner: russia }
  rolls: { land: 12 }
---
name: Colonies go to whoever walks in
rules: aa1914
cites: [N4]
position:
  base: empty
  turn: britain
  spaces:
    rhodesia: { units: { britain: { infantry: 2 } } }
    morocco: { units: { britain: { infantry: 1 } } }
steps:
  - britain: |
      move 1 inf from Rhodesia to Belgian Congo
      move 1 inf from Morocco to Spanish Morocco
expect:
  position:
    treasury: { britain: 32 }
    spaces:
      belgian-congo: { units: { britain: { infantry: 1 } }, owner: britain }
      spanish-morocco: { units: { britain: { infantry: 1 } }, owner: britain }
      belgium: { units: {}, owner: null, mobilised: false }
      spain: { units: {}, mobilised: false }
---
name: Britain frees Lorraine for France, and keeps Belgium
rules: aa1914
cites: [K3, N5]
position:
  base: empty
  turn: britain
  spaces:
    picardy: { units: { britain: { infantry: 2 } } }
    lorraine: { owner: germany }
    belgium: { owner: germany }
steps:
  - britain: |
      move 1 inf from Picardy to Lorraine
      move 1 inf from Picardy to Belgium
expect:
  position:
    treasury: { britain: 32 }
    spaces:
      lorraine: { owner: france }
      belgium: { units: { britain: { infantry: 1 } }, owner: britain }
---
name: "Paris falls: its treasury is taken, France collects nothing, and Britain keeps Lorraine"
rules: aa1914
cites: [K1, K3]
position:
  base: empty
  turn: germany
  treasury: { france: 20 }
  spaces:
    burgundy: { units: { germany: { infantry: 1 } }, owner: germany }
    lorraine: { owner: germany }
    picardy: { units: { britain: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from Burgundy to Paris
  - {}
  - britain: |
      move 1 inf from Picardy to Lorraine
expect:
  position:
    treasury: { germany: 65, france: 0, britain: 32 }
    spaces:
      paris: { owner: germany }
      lorraine: { owner: britain }
---
name: Freeing Paris returns France's territories, but not Belgium
rules: aa1914
cites: [K4, N5]
position:
  base: empty
  turn: britain
  spaces:
    paris: { owner: germany }
    lorraine: { units: { britain: { infantry: 1 } }, owner: britain }
    belgium: { owner: britain }
    picardy: { units: { britain: { infantry: 1 } } }
steps:
  - britain: |
      move 1 inf from Picardy to Paris
expect:
  position:
    treasury: { britain: 32 }
    spaces:
      paris: { units: { britain: { infantry: 1 } }, owner: france }
      lorraine: { units: { britain: { infantry: 1 } }, owner: france }
      belgium: { owner: britain }
---
name: A capital lost in its own turn forfeits the purchase
rules: aa1914
cites: [K2, K1, L8]
position:
  base: empty
  turn: russia
  treasury: { russia: 14 }
  spaces:
    moscow: { units: { russia: { infantry: 1 }, germany: { infantry: 5 } } }
steps:
  - russia: |
      buy 2 inf, 1 sub
      attack Moscow
dice:
  - { kind: land, by: germany, always: 1 }
  - { kind: land, by: russia, always: 6 }
expect:
  position:
    treasury: { russia: 0, germany: 14 }
    spaces:
      moscow: { units: { germany: { infantry: 5 } }, owner: germany }
      sz12: { units: {} }
---
name: Five submarines cost America 3 IPC and bring it into the war
rules: aa1914
cites: [U1, U2, US3]
position:
  base: empty
  turn: usa
  spaces:
    sz7: { units: { germany: { submarine: 3 } } }
    sz8: { units: { germany: { submarine: 2 } } }
    sz9: { units: { germany: { submarine: 1 } } }
steps:
  - germany: |
      declare submarine warfare
dice:
  - { kind: uboat, place: sz7, by: germany, faces: [1, 1, 6] }
  - { kind: uboat, place: sz8, by: germany, faces: [1, 6] }
expect:
  position:
    treasury: { usa: 17 }
    usa_at_war: true
    submarine_warfare: true
  rolls: { uboat: 5 }
---
name: Submarines take income, never savings
rules: aa1914
cites: [U2]
position:
  base: empty
  turn: usa
  round: 5
  submarine_warfare: true
  treasury: { usa: 4 }
  spaces:
    sz2: { units: { germany: { submarine: 22 } } }
steps:
  - {}
dice:
  - { kind: uboat, always: 2 }
expect:
  position:
    treasury: { usa: 4 }
---
name: Neutral America may not load
rules: aa1914
cites: [US1]
position:
  base: empty
  turn: usa
  round: 3
  spaces:
    washington: { units: { usa: { infantry: 2 } } }
    sz1: { units: { usa: { transport: 1 } } }
steps:
  - usa: |
      load 2 inf from Washington onto sz1
expect:
  refused: [{ seat: usa, line: 1 }]
---
name: Neutral America sails past fleets and mines
rules: aa1914
cites: [US1, US2]
position:
  base: empty
  turn: usa
  round: 3
  spaces:
    sz8: { units: { usa: { cruiser: 1 } } }
    sz9: { units: { germany: { battleship: 1 } } }
steps:
  - usa: |
      move 1 cruiser from sz8 to sz11 via sz9 sz10
expect:
  position:
    usa_at_war: false
    spaces:
      sz11: { units: { usa: { cruiser: 1 } } }
---
name: America goes to war in round 4
rules: aa1914
cites: [US3, T2]
position:
  base: empty
  turn: usa
  round: 4
  spaces:
    washington: { units: { usa: { infantry: 3 } } }
    sz1: { units: { usa: { transport: 1 } } }
steps:
  - usa: |
      ship 2 inf from Washington to sz7
expect:
  position:
    usa_at_war: true
    round: 5
    spaces:
      washington: { units: { usa: { infantry: 1 } } }
      sz7: { units: { usa: { transport: 1 } }, cargo: [{ transport: usa, units: { usa: { infantry: 2 } } }] }
---
name: An attack on its ships brings America in
rules: aa1914
cites: [US3, US4]
position:
  base: empty
  turn: germany
  spaces:
    sz2: { units: { germany: { submarine: 1 }, usa: { cruiser: 1 } } }
steps:
  - germany: |
      attack sz2 for 1 round
dice:
  - { kind: sea, always: 6 }
expect:
  position:
    usa_at_war: true
  rolls: { sea: 2 }
---
name: The revolution
rules: aa1914
cites: [R1, R3, R4, R5, R6, R8]
options: { revolution: automatic }
position:
  base: empty
  turn: russia
  round: 4
  spaces:
    livonia: { owner: germany }
    belarus: { owner: germany }
    ukraine: { owner: austria }
    sevastopol: { units: { russia: { infantry: 3, artillery: 1 }, ottoman: { infantry: 2 } } }
    romania: { units: { russia: { infantry: 2 } }, owner: russia }
    galicia: { units: { russia: { infantry: 2 }, austria: { infantry: 1 } } }
    sz12: { units: { russia: { battleship: 1 } } }
steps:
  - {}
expect:
  position:
    revolution: happened
    turn: germany
    spaces:
      moscow: { closed: true }
      poland: { closed: true }
      livonia: { owner: germany, closed: false }
      sevastopol: { units: { russia: { infantry: 1 }, ottoman: { infantry: 2 } }, shared: true }
      romania: { units: {}, owner: null, mobilised: true }
      galicia: { units: { austria: { infantry: 1 } }, owner: austria }
      sz12: { units: {} }
---
name: Three territories alone make no revolution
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
steps:
  - {}
expect:
  position:
    revolution: null
    spaces:
      moscow: { closed: false }
---
name: Germany declines the armistice
rules: aa1914
cites: [R2]
options: { revolution: armistice }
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
  - germany: |
      armistice decline
expect:
  position:
    revolution: declined
    spaces:
      moscow: { closed: false }
---
name: Closed Russia cannot be entered
rules: aa1914
cites: [R5]
options: { revolution: automatic }
position:
  base: empty
  turn: germany
  round: 5
  revolution: happened
  spaces:
    belarus: { units: { germany: { infantry: 5 } }, owner: germany }
    moscow: { closed: true }
steps:
  - germany: |
      move 5 inf from Belarus to Moscow
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: A shared territory keeps one infantry
rules: aa1914
cites: [R6]
options: { revolution: automatic }
position:
  base: empty
  turn: germany
  round: 5
  revolution: happened
  spaces:
    poland: { units: { germany: { infantry: 3 }, russia: { infantry: 1 } }, shared: true }
steps:
  - germany: |
      move 3 inf from Poland to Prussia
expect:
  refused: [{ seat: germany }]
---
name: "After the revolution: stragglers go, Karelia has no old master, Serbia is neutral, Russia is skipped"
rules: aa1914
cites: [R3, R7, R8, N3]
options: { revolution: automatic }
position:
  base: empty
  turn: britain
  round: 5
  revolution: happened
  spaces:
    finland: { units: { britain: { infantry: 3 } }, closed: true }
    karelia: { owner: germany }
    trieste: { units: { austria: { infantry: 1 } } }
steps:
  - britain: |
      move 1 inf from Finland to Karelia
  - {}
  - {}
  - {}
  - austria: |
      move 1 inf from Trieste to Serbia
dice:
  - { kind: land, by: austria, always: 6 }
  - { kind: land, by: italy, always: 6 }
expect:
  position:
    round: 6
    turn: germany
    treasury: { britain: 32 }
    spaces:
      finland: { units: {} }
      karelia: { units: { britain: { infantry: 1 } }, owner: britain }
      serbia: { units: { austria: { infantry: 1 }, italy: { infantry: 3, artillery: 1 } } }
---
name: The Allies win at the end of the Ottoman turn
rules: aa1914
cites: [W1]
position:
  base: empty
  turn: ottoman
  round: 7
  spaces:
    berlin: { units: { france: { infantry: 1 } }, owner: france }
    vienna: { units: { italy: { infantry: 1 } }, owner: italy }
steps:
  - {}
expect:
  position:
    winner: allies
---
name: The Central Powers win at the end of America's turn
rules: aa1914
cites: [W2]
position:
  base: empty
  turn: usa
  round: 7
  spaces:
    paris: { units: { germany: { infantry: 1 } }, owner: germany }
    rome: { units: { austria: { infantry: 1 } }, owner: austria }
steps:
  - {}
expect:
  position:
    winner: central
---
name: Rome and Moscow are not enough, with Paris contested
rules: aa1914
cites: [W2, G3]
position:
  base: empty
  turn: usa
  round: 7
  spaces:
    moscow: { owner: germany }
    rome: { owner: austria }
    paris: { units: { germany: { infantry: 1 }, britain: { infantry: 1 } }, owner: germany }
steps:
  - {}
expect:
  position:
    winner: null
    round: 8
---
name: No victory while Berlin is lost
rules: aa1914
cites: [W3]
position:
  base: empty
  turn: usa
  round: 7
  spaces:
    paris: { owner: germany }
    rome: { owner: austria }
    berlin: { owner: russia }
steps:
  - {}
expect:
  position:
    winner: null
