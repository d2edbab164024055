# Expected results are model-labelled.
name: An attacker that asks is stopped after the first round, with its move and losses on the board
rules: aa1914
cites: [Q18]
position:
  base: empty
  turn: britain
  treasury: { britain: 3 }
  spaces:
    sz8: { units: { britain: { cruiser: 2, submarine: 1 } } }
    sz7: { units: { germany: { cruiser: 2, transport: 1 } } }
steps:
  - britain: |
      buy 1 inf
      ask in sz7
      move 2 cruiser, 1 sub from sz8 to sz7
      attack sz7
dice: [{ by: britain, faces: [1] }, { always: 6 }]
stopAtQuestion: true
expect:
  rolls: { sea: 5 }
  position:
    turn: britain
    treasury: { britain: 0 }
    question: { kind: retreat, seats: [britain], place: sz7 }
    spaces:
      sz7: { units: { britain: { cruiser: 2, submarine: 1 }, germany: { cruiser: 1, transport: 1 } } }
---
name: Retreat breaks off and moves nothing, and the turn goes on to its end
rules: aa1914
cites: [Q18, S6]
position:
  base: empty
  turn: britain
  treasury: { britain: 3 }
  spaces:
    sz7: { units: { britain: { cruiser: 2 }, germany: { cruiser: 1 } } }
steps:
  - britain: "buy 1 inf\nattack sz7\nask in sz7"
  - britain: continue
  - britain: retreat
dice: [{ always: 6 }]
expect:
  rolls: { sea: 6 }
  position:
    turn: ottoman
    spaces:
      london: { units: { britain: { infantry: 1 } } }
      sz7: { units: { britain: { cruiser: 2 }, germany: { cruiser: 1 } } }
---
name: A round that leaves only transports ends the battle unasked, whatever the limit
rules: aa1914
cites: [Q18, S7]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1, transport: 2 } } }
steps:
  - britain: "attack sz7 for 1 round\nask in sz7"
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  position:
    turn: ottoman
    spaces:
      sz7: { units: { britain: { cruiser: 1 } } }
---
name: By default the lighter fleet breaks off, and a battleship has two lives
rules: aa1914
cites: [Q18, Q3]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { submarine: 1, cruiser: 1 }, germany: { battleship: 1, submarine: 1 } } } # 2 × 5 against 3 × 6
steps:
  - britain: "attack sz7\nask in sz7"
  - britain: pass
dice: [{ always: 6 }]
expect:
  rolls: { sea: 4 }
  position: { turn: ottoman }
---
name: By default an equal fleet fights on, and transports weigh nothing
rules: aa1914
cites: [Q18, Q3]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1, transport: 3 } } }
steps:
  - britain: "attack sz7\nask in sz7"
  - {}
dice: [{ always: 6 }]
stopAtQuestion: true
expect:
  rolls: { sea: 4 }
  position: { turn: britain, question: { kind: retreat, seats: [britain], place: sz7 } }
---
name: A limit sets the default in place of the weights
rules: aa1914
cites: [Q18, S6]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 3 } } }
steps:
  - britain: "attack sz7 for 2 rounds\nask in sz7"
  - britain: pass
  - britain: pass
dice: [{ always: 6 }]
expect:
  rolls: { sea: 8 }
  position: { turn: ottoman }
---
name: After "continue always" the limit applies from the next round, unasked
rules: aa1914
cites: [Q18]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 3 } } }
steps:
  - britain: "attack sz7 for 1 round\nask in sz7"
  - britain: continue always
dice: [{ always: 6 }]
expect:
  rolls: { sea: 8 }
  position: { turn: ottoman }
---
name: The answer "submerge" fights on while the submarines leave
rules: aa1914
cites: [Q18, S4]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { submarine: 2 }, germany: { cruiser: 1 } } }
steps:
  - britain: "attack sz7\nask in sz7"
  - britain: submerge
dice: [{ always: 6 }]
expect:
  rolls: { sea: 4 }
  position:
    turn: ottoman
    spaces:
      sz7: { units: { britain: { submarine: 2 }, germany: { cruiser: 1 } } }
---
name: With the option off, each question takes its default in one step
rules: aa1914
cites: [Q18, Q19]
options: { ask: false }
position:
  base: empty
  turn: britain
  standing: { germany: [submerge ask] }
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 3 } } }
    sz3: { units: { britain: { cruiser: 1 }, germany: { submarine: 1 } } }
steps:
  - britain: "attack sz7\nask in sz7\nattack sz3"
dice: [{ always: 6 }]
expect:
  rolls: { sea: 5 }
  position: { turn: ottoman }
---
name: Asking is refused where there is no sea battle, and an answer where there is no question
rules: aa1914
cites: [Q18]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1 } } }
    belgium: { units: { britain: { infantry: 1 }, germany: { infantry: 1 } } }
steps:
  - britain: "attack Belgium\nask in Belgium\nask in sz7\ncontinue\nretreat\nsubmerge"
expect:
  refused:
    - { seat: britain, line: 2 }
    - { seat: britain, line: 3 }
    - { seat: britain, line: 4 }
    - { seat: britain, line: 5 }
    - { seat: britain, line: 6 }
---
name: A line that doesn't answer is refused, and the question stays open
rules: aa1914
cites: [Q18, Q1]
position:
  base: empty
  turn: britain
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { cruiser: 1 } } }
steps:
  - britain: "attack sz7\nask in sz7"
  - britain: "retreat to sz8\nsubmerge\nsubmerge always\nbuy 1 inf\nlose cruiser\ncontinue\nretreat"
dice: [{ always: 6 }]
expect:
  refused:
    - { seat: britain, line: 1 }
    - { seat: britain, line: 2 }
    - { seat: britain, line: 3 }
    - { seat: britain, line: 4 }
    - { seat: britain, line: 7 }
  position: { question: { kind: retreat, seats: [britain], place: sz7 } }
---
name: Every defender that wants to be asked is, before any die
rules: aa1914
cites: [Q19]
position:
  base: empty
  turn: britain
  standing: { germany: [submerge ask], austria: [submerge ask in sz7], ottoman: [submerge ask] }
  spaces:
    sz7:
      units:
        { britain: { cruiser: 1 }, germany: { submarine: 1 }, austria: { submarine: 1 }, ottoman: { transport: 1 } }
steps:
  - britain: attack sz7
stopAtQuestion: true
expect:
  position: { turn: britain, question: { kind: submerge, seats: [austria, germany], place: sz7 } }
---
name: A silent defender's submarines submerge if alone, and those that stay are asked again
rules: aa1914
cites: [Q19, D5]
position:
  base: empty
  turn: britain
  standing: { germany: [submerge ask], austria: [submerge ask] }
  spaces:
    sz7: { units: { britain: { cruiser: 1 }, germany: { submarine: 2 }, austria: { submarine: 1 } } }
steps:
  - britain: attack sz7
  - germany: continue
dice: [{ always: 6 }]
stopAtQuestion: true
expect:
  rolls: { sea: 3 }
  position: { question: { kind: submerge, seats: [germany], place: sz7 } }
---
name: Breaking off leaves the landing aboard, and a fighter flies back
rules: aa1914
cites: [Q18, X1, X8]
position:
  base: empty
  turn: britain
  spaces:
    london: { units: { britain: { infantry: 3, fighter: 1 } } }
    belgium: { owner: germany, units: { germany: { infantry: 1 } } }
    sz9:
      units: { britain: { cruiser: 1, transport: 1 }, germany: { cruiser: 1 } }
      cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }]
steps:
  - britain: "unload all from sz9 to Belgium\nmove 1 ftr from London to Belgium\nask in sz9"
  - britain: retreat
dice: [{ always: 6 }]
expect:
  rolls: { sea: 2, land: 0 }
  position:
    spaces:
      london: { units: { britain: { infantry: 3, fighter: 1 } } }
      belgium: { units: { germany: { infantry: 1 } } }
      sz9: { cargo: [{ transport: britain, units: { britain: { infantry: 2 } } }] }
