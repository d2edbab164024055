name: Germany takes Paris and the whole French treasury
rules: aa1940
cites: [L2, L3, L9, L10, C12]
position:
  base: empty
  treasury: { germany: 30, france: 17 }
  spaces:
    holland-belgium: { units: { germany: { tank: 2 } } }
    france: { facilities: [major-factory, air-base], units: { france: { infantry: 1, aa-gun: 1 } } }
steps:
  - germany: |
      buy 2 inf
      move 2 tank from Holland to Paris
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    phase: noncombat
    treasury: { germany: 41, france: 0 } # 30 - 6 + 17
    spaces:
      france: { owner: germany, facilities: [minor-factory, air-base], units: { germany: { tank: 2 } } }
      southern-france: { owner: france }
---
name: Plunder cannot be spent in the turn it is taken
rules: aa1940
cites: [L2, B1, T3]
position:
  base: empty
  treasury: { germany: 5, france: 17 }
  spaces:
    holland-belgium: { units: { germany: { tank: 1 } } }
steps:
  - germany: |
      move 1 tank from holland-belgium to france
      buy 2 inf
expect:
  refused: [{ seat: germany, line: 2 }]
  position:
    treasury: { germany: 5, france: 17 }
    spaces: { france: { owner: france } }
---
name: A power without its capital cannot buy or repair, even with money and a factory
rules: aa1940
cites: [L3]
position:
  base: empty
  turn: france
  treasury: { france: 10 }
  spaces:
    france: { owner: germany }
    southern-france: { facilities: [minor-factory], damage: { factory: 1 } }
steps:
  - france: |
      buy 1 inf
      repair 1 factory in southern-france
expect:
  refused: [{ seat: france, line: 1 }, { seat: france, line: 2 }]
---
name: Without Paris, France still fights and moves, but its colonies earn nothing
rules: aa1940
cites: [L3, L7]
position:
  base: empty
  turn: france
  spaces:
    france: { owner: germany }
    morocco: { units: { france: { infantry: 1 } } }
    tunisia: { units: { france: { infantry: 1 } } }
    libya: { units: { italy: { infantry: 1 } } }
steps:
  - france: move 1 inf from tunisia to libya
  - france: move 1 inf from morocco to algeria
dice: [{ by: france, always: 1 }, { always: 6 }]
expect:
  position:
    round: 2
    turn: germany
    treasury: { france: 0 }
    spaces:
      libya: { owner: france, units: { france: { infantry: 1 } } }
      algeria: { owner: france, units: { france: { infantry: 1 } } }
---
name: France retakes Paris itself and collects that same turn
rules: aa1940
cites: [L4, L8]
options: { objectives: false }
position:
  base: empty
  turn: france
  treasury: { germany: 20 }
  spaces:
    france: { owner: germany, units: { germany: { infantry: 1 } } }
    southern-france: { units: { france: { infantry: 2 } } }
    algeria: { owner: britain }
    tunisia: { owner: italy }
steps:
  - france: move 2 inf from southern-france to france
  - {}
dice: [{ by: france, always: 1 }, { always: 6 }]
expect:
  position:
    treasury: { france: 16, germany: 20 } # 17 less Tunisia
    spaces:
      france: { owner: france, units: { france: { infantry: 2 } } }
      algeria: { owner: france }
      tunisia: { owner: italy }
---
name: The first liberation of Paris raises French troops, and costs Germany no money
rules: aa1940
cites: [L4, L12]
position:
  base: empty
  turn: britain
  treasury: { germany: 20 }
  spaces:
    france: { owner: germany, facilities: [minor-factory, air-base] }
    normandy-bordeaux: { units: { britain: { infantry: 1 } } }
steps:
  - britain: move 1 inf from normandy-bordeaux to france
expect:
  position:
    treasury: { germany: 20, britain: 0, france: 0 }
    achieved: [france-liberation]
    spaces:
      france:
        {
          owner: france,
          facilities: [minor-factory, air-base],
          units: { britain: { infantry: 1 }, france: { infantry: 4 } },
        }
---
name: A power with no capital keeps its money and its income (the China exemption)
rules: aa1940
cites: [L11]
options: { objectives: false }
position:
  base: empty
  turn: italy
  powers: { france: { capital: null } }
  treasury: { france: 17 }
  spaces:
    northern-italy: { units: { italy: { infantry: 1 } } }
    southern-france: { facilities: [minor-factory] }
steps:
  - italy: move 1 inf from northern-italy to france
  - {}
  - france: buy 2 inf
  - france: place 2 inf in southern-france
expect:
  position:
    treasury: { italy: 14, france: 24 } # 17 - 6 + 13
    spaces:
      france: { owner: italy }
      southern-france: { units: { france: { infantry: 2 } } }
---
name: Nothing is held in trust for a power with no capital
rules: aa1940
cites: [L11, L5]
position:
  base: empty
  turn: britain
  powers: { france: { capital: null } }
  spaces:
    france: { owner: germany }
    algeria: { owner: germany }
    morocco: { units: { britain: { infantry: 1 } } }
steps:
  - britain: move 1 inf from morocco to algeria
expect:
  position:
    spaces:
      algeria: { owner: france, units: { britain: { infantry: 1 } } }
