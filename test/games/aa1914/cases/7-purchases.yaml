name: A pass is an order, so Austria may not open with one
rules: aa1914
cites: [G6]
position:
  base: empty
  round: 1
  spaces:
    budapest: { units: { austria: { infantry: 1 } } }
steps:
  - austria: |
      pass
expect:
  refused: [{ seat: austria }]
---
name: Standing orders alone are no turn, and the duty lapses
rules: aa1914
cites: [G6, D1]
position:
  base: empty
  round: 1
  spaces:
    budapest: { units: { austria: { infantry: 1 } } }
steps:
  - austria: |
      lose art
expect:
  position:
    turn: russia
---
name: Unspent money is kept, and lines add up
rules: aa1914
cites: [P1]
position:
  base: empty
  turn: germany
  treasury: { germany: 20 }
steps:
  - germany: |
      buy 1 inf
      buy 2 inf, art
expect:
  position:
    treasury: { germany: 42 }
    spaces:
      berlin: { units: { germany: { infantry: 3, artillery: 1 } } }
---
name: A place line may come before its buy line
rules: aa1914
cites: [P5]
position:
  base: empty
  turn: britain
  treasury: { britain: 6 }
steps:
  - britain: |
      place 1 inf in India
      buy 2 inf
expect:
  position:
    spaces:
      india: { units: { britain: { infantry: 1 } } }
      london: { units: { britain: { infantry: 1 } } }
---
name: Nothing is placed that was not bought
rules: aa1914
cites: [P5]
position:
  base: empty
  turn: britain
  treasury: { britain: 6 }
steps:
  - britain: |
      buy 1 inf
      place 2 inf in India
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: New troops appear only in the capital
rules: aa1914
cites: [P3]
position:
  base: empty
  turn: germany
  treasury: { germany: 6 }
steps:
  - germany: |
      buy 1 inf in Kiel
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: Britain places nothing in an India that it does not own
rules: aa1914
cites: [P3]
position:
  base: empty
  turn: britain
  treasury: { britain: 6 }
  spaces:
    india: { owner: ottoman }
    persia: { units: { britain: { infantry: 1 } }, owner: britain }
steps:
  - britain: |
      move 1 inf from Persia to India
      buy 1 inf in India
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: If India falls in the turn, its new troops go to London
rules: aa1914
cites: [P3, L8]
position:
  base: empty
  turn: britain
  treasury: { britain: 6 }
  spaces:
    india: { units: { britain: { infantry: 1 }, ottoman: { infantry: 3 } } }
steps:
  - britain: |
      buy 2 inf in India
      attack India
dice:
  - { by: britain, always: 6 }
  - { always: 1 }
expect:
  position:
    spaces:
      india: { units: { ottoman: { infantry: 3 } }, owner: ottoman }
      london: { units: { britain: { infantry: 2 } } }
---
name: No working base, no ships
rules: aa1914
cites: [P4]
position:
  base: empty
  turn: austria
  round: 2
  treasury: { austria: 6 }
  spaces:
    trieste: { owner: italy }
steps:
  - austria: |
      buy 1 sub
expect:
  refused: [{ seat: austria, line: 1 }]
---
name: Ships go to the first base that works
rules: aa1914
cites: [P5, G7]
position:
  base: empty
  turn: germany
  treasury: { germany: 6 }
  spaces:
    kiel: { owner: britain }
steps:
  - germany: |
      buy 1 sub
expect:
  position:
    spaces:
      sz11: { units: { germany: { submarine: 1 } } }
---
name: A base retaken this turn builds nothing yet
rules: aa1914
cites: [P4]
position:
  base: empty
  turn: germany
  treasury: { germany: 6 }
  spaces:
    kiel: { owner: britain }
    berlin: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      move 1 inf from Berlin to Kiel
      buy 1 sub in sz10
expect:
  refused: [{ seat: germany, line: 2 }]
---
name: The order of loss picks the new unit that becomes infantry
rules: aa1914
cites: [P6, D1]
position:
  base: empty
  turn: france
  treasury: { france: 10 }
steps:
  - france: |
      lose ftr
      buy 1 art, 1 ftr
expect:
  position:
    spaces:
      paris: { units: { france: { infantry: 1, artillery: 1 } } }
---
name: New infantry covers the guns that stay in the capital
rules: aa1914
cites: [V2]
position:
  base: empty
  turn: france
  treasury: { france: 3 }
  spaces:
    paris: { units: { france: { infantry: 1, artillery: 1 } } }
steps:
  - france: |
      move 1 inf from Paris to Picardy
      buy 1 inf
expect:
  position:
    spaces:
      paris: { units: { france: { infantry: 1, artillery: 1 } } }
---
name: New infantry covers nothing in a contested capital
rules: aa1914
cites: [V2]
position:
  base: empty
  turn: france
  treasury: { france: 3 }
  spaces:
    paris: { units: { france: { infantry: 1, artillery: 1 }, germany: { infantry: 1 } } }
steps:
  - france: |
      move 1 inf from Paris to Picardy
      buy 1 inf
expect:
  refused: [{ seat: france }]
---
name: A power without its capital buys nothing
rules: aa1914
cites: [K1]
position:
  base: empty
  turn: france
  treasury: { france: 3 }
  spaces:
    paris: { owner: germany }
steps:
  - france: |
      buy 1 inf
expect:
  refused: [{ seat: france, line: 1 }]
---
name: A power that retakes its capital collects at once
rules: aa1914
cites: [K1, K4]
position:
  base: empty
  turn: france
  spaces:
    paris: { owner: germany }
    brest: { units: { france: { infantry: 1 } } }
steps:
  - france: |
      move 1 inf from Brest to Paris
expect:
  position:
    treasury: { france: 24 }
---
name: Guns that waited for forfeited infantry make their own
rules: aa1914
cites: [K2, X8]
position:
  base: empty
  turn: britain
  treasury: { britain: 3 }
  spaces:
    london: { units: { britain: { infantry: 1 }, germany: { infantry: 1 } } }
    india: { units: { britain: { infantry: 1, artillery: 2 } } }
    persia: { owner: britain }
steps:
  - britain: |
      buy 1 inf in India
      move 1 inf from India to Persia
      move 1 inf from London to Wales
expect:
  position:
    treasury: { britain: 0, germany: 3 }
    spaces:
      india: { units: { britain: { infantry: 1, artillery: 1 } } }
---
name: A repaired battleship takes a mine and sails on
rules: aa1914
cites: [P2, M2]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { damaged-battleship: 1 } } }
steps:
  - britain: |
      move 1 bb from sz9 to sz10
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      sz10: { units: { britain: { damaged-battleship: 1 } } }
---
name: A captured base repairs nothing
rules: aa1914
cites: [P2, G7]
position:
  base: empty
  turn: germany
  spaces:
    brest: { owner: germany }
    sz15: { units: { germany: { damaged-battleship: 1 } } }
steps:
  - germany: |
      pass
expect:
  position:
    spaces:
      sz15: { units: { germany: { damaged-battleship: 1 } } }
---
name: Without the option, a base contested again stays dead
rules: aa1914
cites: [G7]
position:
  base: empty
  turn: britain
  spaces:
    sz9: { units: { britain: { cruiser: 1 } } }
    kiel: { units: { france: { infantry: 1 }, germany: { infantry: 1 } }, owner: france }
steps:
  - britain: |
      move 1 cruiser from sz9 to sz10
expect:
  rolls: { mine: 0 }
