name: One infantry into Serbia opens the war
rules: aa1914
cites: [G1, G2, G6, P1, P5, N1, N2, L6, I1]
position:
  base: opening
steps:
  - austria: |
      buy 4 inf, 2 art
      move 1 inf from Budapest to Serbia
dice:
  - { kind: land, always: 6 }
expect:
  position:
    turn: russia
    round: 1
    treasury: { austria: 32 }
    spaces:
      serbia:
        {
          units: { austria: { infantry: 1 }, russia: { infantry: 3, artillery: 1 } },
          owner: russia,
          contested: true,
          mobilised: true,
        }
      vienna: { units: { austria: { infantry: 16, artillery: 4 } } }
      budapest: { units: { austria: { infantry: 11, artillery: 2 } } }
  rolls: { land: 5 }
---
name: Austria may not ignore Serbia in round 1
rules: aa1914
cites: [G5, G6]
position:
  base: opening
steps:
  - austria: |
      buy 8 inf
      move all Vienna -> Galicia
expect:
  refused: [{ seat: austria }]
  position:
    turn: austria
    treasury: { austria: 26 }
    spaces:
      vienna: { units: { austria: { infantry: 12, artillery: 2 } } }
---
name: A silent round pays every power its printed income
rules: aa1914
cites: [G1, G6, I1]
position:
  base: empty
steps:
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
expect:
  position:
    round: 2
    turn: austria
    treasury: { austria: 26, russia: 25, germany: 35, france: 24, britain: 30, ottoman: 16, italy: 14, usa: 20 }
---
name: Overspending refuses the whole turn
rules: aa1914
cites: [P1, G5]
position:
  base: empty
  turn: italy
  treasury: { italy: 14 }
  spaces:
    rome: { units: { italy: { infantry: 2 } } }
steps:
  - italy: |
      move 1 inf from Rome to Tuscany
      buy 2 inf
      buy 1 cruiser
expect:
  refused: [{ seat: italy, line: 3 }]
  position:
    treasury: { italy: 14 }
    spaces:
      rome: { units: { italy: { infantry: 2 } } }
      tuscany: { units: {} }
---
name: No tanks in round 3
rules: aa1914
cites: [P1]
position:
  base: empty
  turn: germany
  round: 3
  treasury: { germany: 35 }
steps:
  - germany: |
      buy 1 tank, 1 inf
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: Britain splits its purchase between London, India and two bases
rules: aa1914
cites: [P1, P3, P4, P5]
position:
  base: empty
  turn: britain
  round: 4
  treasury: { britain: 35 }
steps:
  - britain: |
      buy 3 inf, 1 tank, 1 tt
      buy 1 cruiser in sz8
      place 2 inf in Bombay
expect:
  position:
    treasury: { britain: 35 }
    spaces:
      london: { units: { britain: { infantry: 1, tank: 1 } } }
      india: { units: { britain: { infantry: 2 } } }
      sz9: { units: { britain: { transport: 1 } } }
      sz8: { units: { britain: { cruiser: 1 } } }
---
name: Own, allied and contested bases repair; open sea does not
rules: aa1914
cites: [P2, G7, S3]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { damaged-battleship: 1 }, france: { damaged-battleship: 1 } } }
    sz15: { units: { britain: { damaged-battleship: 1 } } }
    sz7: { units: { britain: { damaged-battleship: 1 } } }
    brest: { units: { france: { infantry: 1 }, germany: { infantry: 1 } } }
steps:
  - britain: |
      pass
expect:
  position:
    spaces:
      sz9: { units: { britain: { battleship: 1 }, france: { damaged-battleship: 1 } } }
      sz15: { units: { britain: { battleship: 1 } } }
      sz7: { units: { britain: { damaged-battleship: 1 } } }
---
name: A contested capital and a hostile zone still take new units
rules: aa1914
cites: [P3, P4, K1, G3, I1]
position:
  base: empty
  turn: italy
  round: 2
  treasury: { italy: 14 }
  spaces:
    rome: { units: { italy: { infantry: 1 }, austria: { infantry: 3 } } }
    sz17: { units: { austria: { battleship: 1 } } }
steps:
  - italy: |
      buy 2 inf, 1 sub
expect:
  position:
    treasury: { italy: 13 }
    spaces:
      rome: { units: { italy: { infantry: 3 }, austria: { infantry: 3 } }, contested: true, owner: italy }
      sz17: { units: { austria: { battleship: 1 }, italy: { submarine: 1 } } }
---
name: A captured base builds nothing for its captor
rules: aa1914
cites: [G7, P4]
position:
  base: empty
  turn: germany
  treasury: { germany: 12 }
  spaces:
    brest: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - germany: |
      buy 1 sub
      place 1 sub in sz15
expect:
  refused: [{ seat: germany, line: 2 }]
---
name: A new artillery becomes the missing infantry, with no refund
rules: aa1914
cites: [P6]
position:
  base: empty
  turn: france
  treasury: { france: 10 }
  spaces:
    paris: { units: { france: { infantry: 1 } } }
steps:
  - france: |
      buy 1 art, 1 ftr
      move 1 inf from Paris to Picardy
expect:
  position:
    treasury: { france: 24 }
    spaces:
      paris: { units: { france: { infantry: 1, fighter: 1 } } }
      picardy: { units: { france: { infantry: 1 } } }
---
name: Ships are refunded when their base falls in the same turn
rules: aa1914
cites: [P4, L8]
position:
  base: empty
  turn: austria
  round: 2
  treasury: { austria: 12 }
  spaces:
    trieste: { units: { austria: { infantry: 1 }, italy: { infantry: 2 } } }
steps:
  - austria: |
      buy 1 cruiser, 1 inf
      move 1 inf from Trieste to Vienna
expect:
  position:
    treasury: { austria: 31 }
    spaces:
      trieste: { units: { italy: { infantry: 2 } }, owner: italy, contested: false }
      sz18: { units: {} }
      vienna: { units: { austria: { infantry: 2 } } }
---
name: Orders in three languages, loosely typed
rules: aa1914
cites: [V1, P1]
position:
  base: empty
  turn: germany
  treasury: { germany: 10 }
  spaces:
    berlin: { units: { germany: { infantry: 6, artillery: 2 } } }
steps:
  - germany: |
      # east first
      - MOVE 2inf 1art Berlin -> Prussia
      ход 1 пех из Берлин в Киль
      이동 2 보병 베를린 -> 하노버
      купить 1 пехота
      구매 1 포병
expect:
  position:
    treasury: { germany: 38 }
    spaces:
      berlin: { units: { germany: { infantry: 2, artillery: 2 } } }
      prussia: { units: { germany: { infantry: 2, artillery: 1 } } }
      kiel: { units: { germany: { infantry: 1 } } }
      hanover: { units: { germany: { infantry: 2 } } }
