# Expected results are model-labelled.
name: Friends are asked together
rules: aa1940
cites: [Q4]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom:
      {
        facilities: [air-base, major-factory],
        units: { britain: { fighter: 2, tactical-bomber: 1 }, france: { fighter: 2 } },
      }
steps:
  - germany: move 2 ftr from holland-belgium to sz110
stopAtQuestion: true
expect:
  position:
    question: { kind: defence, seats: [britain, france] }
---
name: Friends who overfill a base go in the order of S3
rules: aa1940
cites: [Q6, S3]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom:
      {
        facilities: [air-base, major-factory],
        units: { britain: { fighter: 2, tactical-bomber: 1 }, france: { fighter: 2 } },
      }
steps:
  - germany: move 2 ftr from holland-belgium to sz110
  - britain: scramble 1 ftr, 1 tac from London to sz110
    france: scramble 2 from London
dice: [{ by: britain, faces: [1, 1, 1] }, { by: france, faces: [1] }, { always: 6 }]
expect:
  rolls: { combat: 6 }
  position:
    spaces:
      sz110: { units: { britain: { cruiser: 1 } } }
---
name: A silent power plays its own share, though its friend declines
rules: aa1940
cites: [Q7]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom:
      { facilities: [air-base, major-factory], units: { britain: { fighter: 1 }, france: { fighter: 3 } } }
steps:
  - germany: move 2 ftr from holland-belgium to sz110
  - britain: intercept none
dice: [{ by: france, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 5 }
---
name: A friend's standing order that fills the base leaves no choice
rules: aa1940
cites: [Q4]
position:
  base: empty
  standing: { britain: ["scramble 3 from London"] }
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom:
      {
        facilities: [air-base, major-factory],
        units: { britain: { fighter: 2, tactical-bomber: 1 }, france: { fighter: 2 } },
      }
steps:
  - germany: move 2 ftr from holland-belgium to sz110
stopAtQuestion: true
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  position:
    question: null
---
name: A full base is not open to a friend who is asked about a raid
rules: aa1940
cites: [Q4, Q6]
position:
  base: empty
  standing: { britain: ["scramble 3 from London"] }
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom:
      {
        facilities: [air-base, major-factory],
        units: { britain: { fighter: 2, tactical-bomber: 1 }, france: { fighter: 2 } },
      }
steps:
  - germany: |
      move 2 ftr from holland-belgium to sz110
      raid 2 bomber from holland-belgium to united-kingdom
  - france: |
      intercept 1 in London
      scramble 1 from London
stopAtQuestion: true
expect:
  refused: [{ seat: france, line: 2 }]
  position:
    question: { kind: defence, seats: [france] }
---
name: Scramble none settles only scrambles
rules: aa1940
cites: [Q5]
position:
  base: empty
  standing: { britain: ["scramble none"] }
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: |
      move 2 ftr from holland-belgium to sz110
      raid 2 bomber from holland-belgium to united-kingdom
  - britain: scramble 1 from London
stopAtQuestion: true
expect:
  refused: [{ seat: britain, line: 1 }]
  position:
    question: { kind: defence, seats: [britain] }
---
name: An order that names a base beats scramble none
rules: aa1940
cites: [Q5]
position:
  base: empty
  standing: { britain: ["scramble 1 from London", "scramble none"] }
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: move 2 ftr from holland-belgium to sz110
stopAtQuestion: true
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 4 }
  position:
    question: null
---
name: An order for one zone leaves the other open, and counts against the base
rules: aa1940
cites: [Q5, Q6]
position:
  base: empty
  standing: { britain: ["scramble 2 from London to sz110"] }
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    sz109: { units: { britain: { destroyer: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: |
      move 2 ftr from holland-belgium to sz110
      move 2 bomber from holland-belgium to sz109
  - britain: scramble 2 from London
stopAtQuestion: true
expect:
  refused: [{ seat: britain, line: 1 }]
  position:
    question: { kind: defence, seats: [britain] }
---
name: With two zones open, an answer must name one
rules: aa1940
cites: [Q6]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    sz109: { units: { britain: { destroyer: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: |
      move 2 ftr from holland-belgium to sz110
      move 2 bomber from holland-belgium to sz109
  - britain: |
      scramble 1 from London to sz110
      scramble 1 from London
stopAtQuestion: true
expect:
  refused: [{ seat: britain, line: 2 }]
---
name: An answer takes no condition
rules: aa1940
cites: [Q6]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: move 2 ftr from holland-belgium to sz110
  - britain: scramble 1 from London against at most 4
stopAtQuestion: true
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: An answer is no standing order, and one that comes with it counts at once
rules: aa1940
cites: [Q1]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: |
      move 2 ftr from holland-belgium to sz110
      retreat from sz110 after 1 round
  - britain: |
      scramble 1 from London
      losses cruiser
dice: [{ by: germany, faces: [1, 6] }, { always: 6 }]
expect:
  position:
    standing: { britain: ["losses cruiser"] }
    spaces:
      sz110: { units: { germany: { fighter: 2 } } }
      united-kingdom: { units: { britain: { fighter: 4 } } }
---
name: With the option off nobody is asked, and the default flies
rules: aa1940
cites: [Q7]
options: { ask: false }
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: move 2 ftr from holland-belgium to sz110
stopAtQuestion: true
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 6 }
  position:
    phase: noncombat
---
name: By default no aircraft leave a base that is attacked overland
rules: aa1940
cites: [Q7]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 3 } } }
    scotland: { owner: germany, units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      move 2 ftr from holland-belgium to sz110
      move 1 inf from scotland to united-kingdom
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 9 }
---
name: By default no aircraft scramble against submarines that they can't hit
rules: aa1940
cites: [Q7]
position:
  base: empty
  spaces:
    sz112: { units: { germany: { submarine: 1 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 3 } } }
steps:
  - germany: move 1 sub from sz112 to sz110
  - {}
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { combat: 1 }
  position:
    phase: noncombat
---
name: By default fighters don't intercept over a territory that is attacked
rules: aa1940
cites: [Q7]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { fighter: 2, bomber: 2 } } }
    united-kingdom: { facilities: [air-base, major-factory], units: { britain: { fighter: 4 } } }
steps:
  - germany: |
      raid 2 bomber from holland-belgium to united-kingdom
      move 1 ftr from holland-belgium to united-kingdom
dice: [{ by: britain, always: 1 }, { always: 6 }]
expect:
  rolls: { dogfight: 0 }
---
name: Ask is refused where nothing attacks
rules: aa1940
cites: [Q8]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      ask in france
expect:
  refused: [{ seat: germany, line: 2 }]
---
name: Later battles wait for the answer
rules: aa1940
cites: [Q2, Q8]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
    western-germany: { units: { germany: { infantry: 1 } } }
    france: { units: { france: { infantry: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      move 1 inf from western-germany to france
      ask in france
stopAtQuestion: true
dice: [{ always: 6 }]
expect:
  rolls: { combat: 2 }
  position:
    phase: combat
    question: { kind: retreat, seats: [germany], place: france }
    spaces:
      normandy-bordeaux: { units: { germany: { infantry: 3, tank: 1 }, france: { infantry: 3, tank: 1, aa-gun: 1 } } }
---
name: Continue always hands the battle back to its retreat orders
rules: aa1940
cites: [Q8, Q9]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      ask in normandy-bordeaux
      retreat from normandy-bordeaux after 1 round
  - germany: continue always
stopAtQuestion: true
dice: [{ always: 6 }]
expect:
  rolls: { combat: 16 }
  position:
    phase: noncombat
    spaces:
      holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
---
name: Retreat orders set the default, whatever the weights
rules: aa1940
cites: [Q9]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      ask in normandy-bordeaux
      retreat from normandy-bordeaux after 3 rounds
dice: [{ always: 6 }]
expect:
  rolls: { combat: 24 }
---
name: A retreat to a space from which nobody came is refused
rules: aa1940
cites: [Q8, C8]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      ask in normandy-bordeaux
  - germany: retreat to western-germany
stopAtQuestion: true
dice: [{ always: 6 }]
expect:
  refused: [{ seat: germany, line: 1 }]
  position:
    question: { kind: retreat, seats: [germany], place: normandy-bordeaux }
---
name: Too many defenders end an attack, and AA guns are not counted
rules: aa1940
cites: [Q10]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      retreat from normandy-bordeaux when 5 or more defenders
      retreat from normandy-bordeaux when 3 or fewer defenders
dice: [{ by: germany, faces: [6, 6, 6, 6, 1, 1, 6, 6] }, { always: 6 }]
expect:
  rolls: { combat: 16 }
---
name: Once the others have retreated, troops from the sea fight on unasked
rules: aa1940
cites: [Q8, A4]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
    sz110:
      { cargo: [{ transport: germany, units: { germany: { infantry: 1 } } }], units: { germany: { transport: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      ask in normandy-bordeaux
      unload 1 inf from sz110 to normandy-bordeaux
  - germany: retreat
stopAtQuestion: true
dice: [{ by: france, faces: [6, 6, 6, 6, 6, 6, 6, 6, 1, 6, 6, 6] }, { always: 6 }]
expect:
  rolls: { combat: 19 }
  position:
    phase: noncombat
---
name: The answer submerge takes the attacking submarines out of the next round
rules: aa1940
cites: [Q8, C6]
position:
  base: empty
  spaces:
    sz112: { units: { germany: { submarine: 1, cruiser: 1 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
steps:
  - germany: |
      move all from sz112 to sz110
      ask in sz110
  - germany: submerge
  - germany: retreat
stopAtQuestion: true
dice: [{ always: 6 }]
expect:
  rolls: { surprise: 1, combat: 4 }
  position:
    spaces:
      sz110: { units: { germany: { submarine: 1 }, britain: { cruiser: 1 } } }
---
name: Both sides choose their losses in one step
rules: aa1940
cites: [Q11, Q12]
position:
  base: empty
  standing: { germany: ["ask losses"], france: ["ask losses in normandy-bordeaux"] }
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: |
      move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
      retreat from normandy-bordeaux after 1 round
  - germany: lose tank
    france: lose 1 inf, 1 tank
stopAtQuestion: true
dice: [{ by: germany, faces: [1, 1, 6, 6] }, { by: france, faces: [1, 6, 6, 6] }]
expect:
  position:
    standing: { germany: ["ask losses"], france: ["ask losses in normandy-bordeaux"] }
    spaces:
      holland-belgium: { units: { germany: { infantry: 3, fighter: 1, bomber: 1 } } }
      normandy-bordeaux: { units: { france: { infantry: 2, aa-gun: 1 } } }
---
name: AA fire is asked about, and falls on aircraft alone
rules: aa1940
cites: [Q11, C3]
position:
  base: empty
  standing: { germany: ["ask losses"], france: ["ask losses in normandy-bordeaux"] }
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: move all from holland-belgium to normandy-bordeaux
  - germany: lose 1 inf
stopAtQuestion: true
dice: [{ kind: aa, faces: [1, 6] }]
expect:
  rolls: { aa: 2, combat: 0 }
  refused: [{ seat: germany, line: 1 }]
  position:
    question: { kind: losses, seats: [germany], place: normandy-bordeaux }
---
name: An answer must use every hit
rules: aa1940
cites: [Q12]
position:
  base: empty
  standing: { germany: ["ask losses"], france: ["ask losses in normandy-bordeaux"] }
  spaces:
    holland-belgium: { units: { germany: { infantry: 3, tank: 1, fighter: 1, bomber: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 3, tank: 1, aa-gun: 1 } } }
steps:
  - germany: move 3 inf, 1 tank from holland-belgium to normandy-bordeaux
  - france: lose 1 inf
stopAtQuestion: true
dice: [{ by: germany, faces: [1, 1, 6, 6] }, { always: 6 }]
expect:
  refused: [{ seat: france, line: 1 }]
---
name: The battleship absorbs first, and the leader of a joint defence names the rest
rules: aa1940
cites: [Q11, Q12, C11]
position:
  base: empty
  standing: { britain: ["ask losses"], france: ["ask losses"] }
  spaces:
    western-germany: { units: { germany: { fighter: 3 } } }
    sz110: { units: { britain: { battleship: 1, carrier: 1, submarine: 1, transport: 1 }, france: { cruiser: 1 } } }
steps:
  - germany: |
      move 3 ftr from western-germany to sz110
      retreat from sz110 after 1 round
  - britain: lose 1 carrier, 1 damaged carrier
stopAtQuestion: true
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  position:
    spaces:
      sz110:
        {
          units:
            {
              germany: { fighter: 3 },
              britain: { damaged-battleship: 1, submarine: 1, transport: 1 },
              france: { cruiser: 1 },
            },
        }
---
name: Aircraft's hits can't be put on a submarine
rules: aa1940
cites: [Q12, C5, C7]
position:
  base: empty
  standing: { britain: ["ask losses"], france: ["ask losses"] }
  spaces:
    western-germany: { units: { germany: { fighter: 3 } } }
    sz110: { units: { britain: { battleship: 1, carrier: 1, submarine: 1, transport: 1 }, france: { cruiser: 1 } } }
steps:
  - germany: |
      move 3 ftr from western-germany to sz110
      retreat from sz110 after 1 round
  - britain: lose 1 sub, 1 cruiser
stopAtQuestion: true
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  refused: [{ seat: britain, line: 1 }]
  position:
    question: { kind: losses, seats: [britain], place: sz110 }
---
name: A transport can't be lost while a warship could be
rules: aa1940
cites: [Q12, C5, C7]
position:
  base: empty
  standing: { britain: ["ask losses"], france: ["ask losses"] }
  spaces:
    western-germany: { units: { germany: { fighter: 3 } } }
    sz110: { units: { britain: { battleship: 1, carrier: 1, submarine: 1, transport: 1 }, france: { cruiser: 1 } } }
steps:
  - germany: |
      move 3 ftr from western-germany to sz110
      retreat from sz110 after 1 round
  - britain: lose 1 transport, 1 cruiser
stopAtQuestion: true
dice: [{ by: germany, always: 1 }, { always: 6 }]
expect:
  refused: [{ seat: britain, line: 1 }]
  position:
    question: { kind: losses, seats: [britain], place: sz110 }
---
name: Submarines are asked each round, and by default stay while they have company
rules: aa1940
cites: [Q13]
position:
  base: empty
  standing: { britain: ["submerge ask"] }
  spaces:
    sz112: { units: { germany: { cruiser: 1 } } }
    sz110: { units: { britain: { submarine: 1, cruiser: 1 } } }
steps:
  - germany: |
      move 1 cruiser from sz112 to sz110
      retreat from sz110 after 2 rounds
  - {}
  - britain: submerge
stopAtQuestion: true
dice: [{ always: 6 }]
expect:
  rolls: { surprise: 1, combat: 4 }
  position:
    phase: noncombat
---
name: Tokens are refused at the line where they run out
rules: aa1940
cites: [Q1, G30]
options: { board: global }
position:
  base: empty
  round: 4
  turn: usa
  wars: { japan: [china, usa] }
  kamikaze: 3
  spaces:
    sz17:
      {
        cargo: [{ transport: usa, units: { usa: { infantry: 2 } } }],
        units: { usa: { transport: 1, cruiser: 2, carrier: 1 } },
      }
    iwo-jima: { units: { japan: { infantry: 1 } } }
steps:
  - usa: unload 2 inf from sz17 to iwo-jima
  - japan: |
      kamikaze 2 on cruiser in sz17
      kamikaze 2 on cruiser in sz17
stopAtQuestion: true
expect:
  refused: [{ seat: japan, line: 2 }]
---
name: Each line of kamikazes takes another ship
rules: aa1940
cites: [Q6]
options: { board: global }
position:
  base: empty
  round: 4
  turn: usa
  wars: { japan: [china, usa] }
  spaces:
    sz17:
      {
        cargo: [{ transport: usa, units: { usa: { infantry: 2 } } }],
        units: { usa: { transport: 1, cruiser: 2, carrier: 1 } },
      }
    iwo-jima: { units: { japan: { infantry: 1 } } }
steps:
  - usa: unload 2 inf from sz17 to iwo-jima
  - japan: |
      kamikaze 1 on carrier
      kamikaze 1 on carrier in sz17
stopAtQuestion: true
expect:
  refused: [{ seat: japan, line: 2 }]
---
name: Kamikaze none keeps the tokens, and the ships bombard
rules: aa1940
cites: [Q5, G32]
options: { board: global }
position:
  base: empty
  round: 4
  turn: usa
  wars: { japan: [china, usa] }
  standing: { japan: ["kamikaze none"] }
  spaces:
    sz17:
      {
        cargo: [{ transport: usa, units: { usa: { infantry: 2 } } }],
        units: { usa: { transport: 1, cruiser: 2, carrier: 1 } },
      }
    iwo-jima: { units: { japan: { infantry: 1 } } }
steps:
  - usa: unload 2 inf from sz17 to iwo-jima
stopAtQuestion: true
dice: [{ by: usa, always: 1 }, { always: 6 }]
expect:
  rolls: { kamikaze: 0, bombard: 2 }
  position:
    kamikaze: 6
    question: null
---
name: A carrier that kamikazes sink takes its guests down
rules: aa1940
cites: [G31, M10]
options: { board: global }
position:
  base: empty
  round: 4
  turn: usa
  wars: { japan: [china, usa, britain, anzac] }
  spaces:
    sz17:
      {
        cargo: [{ transport: usa, units: { usa: { infantry: 2 } } }],
        units: { usa: { transport: 1, cruiser: 2, carrier: 1 }, anzac: { fighter: 1 } },
      }
    iwo-jima: { units: { japan: { infantry: 1 } } }
steps:
  - usa: unload 2 inf from sz17 to iwo-jima
  - japan: kamikaze 2 on carrier in sz17
stopAtQuestion: true
dice: [{ kind: kamikaze, always: 2 }, { by: usa, always: 1 }, { always: 6 }]
expect:
  rolls: { bombard: 0 }
  position:
    kamikaze: 4
    spaces:
      sz17: { units: { usa: { transport: 1, cruiser: 2 } } }
---
name: A friend's standing order that fills the base after the question is put doesn't void the answer
rules: aa1940
cites: [Q4, Q6, S3]
position:
  base: empty
  standing: { france: ["scramble none"] }
  spaces:
    holland-belgium: { units: { germany: { fighter: 2 } } }
    united-kingdom: { facilities: [air-base], units: { britain: { fighter: 2 }, france: { fighter: 3 } } }
    sz110: { units: { britain: { cruiser: 1 } } }
steps:
  - germany: move 2 fighter from holland-belgium to sz110
  - france: scramble 3 from united-kingdom
    britain: scramble 2 from united-kingdom
stopAtQuestion: true
dice:
  - { by: germany, always: 6 }
  - { by: france, faces: [1] }
  - { by: britain, faces: [1, 1, 1] }
expect:
  rolls: { combat: 6 }
  position:
    question: null
---
name: A plain answer retreats by the first move line, since a retreat line only sets the default
rules: aa1940
cites: [Q8, Q9, C9]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 2 } } }
    france: { owner: germany, units: { germany: { tank: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 2 } } }
steps:
  - germany: |
      move 2 inf from holland-belgium to normandy-bordeaux
      move 1 tank from france to normandy-bordeaux
      retreat from normandy-bordeaux to france after 3 rounds
      ask in normandy-bordeaux
  - germany: retreat
dice: [{ always: 6 }]
expect:
  rolls: { combat: 5 }
  position:
    spaces:
      holland-belgium: { units: { germany: { infantry: 2, tank: 1 } } }
---
name: A retreat line that names no space doesn't borrow another line's
rules: aa1940
cites: [Q10, C9]
position:
  base: empty
  spaces:
    holland-belgium: { units: { germany: { infantry: 2 } } }
    france: { owner: germany, units: { germany: { tank: 1 } } }
    normandy-bordeaux: { units: { france: { infantry: 2 } } }
steps:
  - germany: |
      move 2 inf from holland-belgium to normandy-bordeaux
      move 1 tank from france to normandy-bordeaux
      retreat from normandy-bordeaux to france after 3 rounds
      retreat from normandy-bordeaux when 2 or more defenders
dice: [{ always: 6 }]
expect:
  rolls: { combat: 5 }
  position:
    spaces:
      holland-belgium: { units: { germany: { infantry: 2, tank: 1 } } }
