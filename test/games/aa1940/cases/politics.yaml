name: No attack without a declaration of war
rules: aa1940
cites: [P1, P2]
position: { base: opening }
steps:
  - germany: move 3 inf from poland to baltic-states
expect:
  refused: [{ seat: germany, line: 1 }]
---
name: The USSR cannot declare in round 3 unprovoked
rules: aa1940
cites: [P3]
position: { base: empty, round: 3, turn: ussr }
steps:
  - ussr: declare war on germany
expect:
  refused: [{ seat: ussr, line: 1 }]
---
name: The USA declares just before its third income and collects its objectives
rules: aa1940
cites: [P4, P6, I3]
position:
  base: empty
  round: 3
  turn: usa
  spaces:
    sz101: { units: { usa: { cruiser: 1 } } }
steps:
  - {}
  - usa: |
      declare war on germany
      move 1 cruiser from sz101 to sz102
expect:
  position:
    wars: { germany: [britain, france, usa], italy: [britain, france] }
    treasury: { usa: 60 } # 35 + 20 + 5
    spaces: { sz102: { units: { usa: { cruiser: 1 } } } }
---
name: Germany brings in Finland and Bulgaria with their armies
rules: aa1940
cites: [N2, I1, I3]
position: { base: opening }
steps:
  - {}
  - germany: |
      move 1 inf from norway to finland
      move 1 tank from romania to bulgaria
expect:
  position:
    turn: ussr
    treasury: { germany: 73 } # 30 + 33 + trade 5 + ore 5
    spaces:
      finland: { owner: germany, neutral: null, units: { germany: { infantry: 5 } } }
      bulgaria: { owner: germany, units: { germany: { infantry: 4, tank: 1 } } }
---
name: A failed attack on a strict neutral turns them all against the attacker
rules: aa1940
cites: [N3, N4, N5, C8, I3]
position:
  base: empty
  spaces:
    western-germany: { units: { germany: { infantry: 2 } } }
steps:
  - germany: |
      declare war on Switzerland
      move 2 inf from western-germany to switzerland
      retreat from switzerland after 1 round
  - {}
dice: [{ by: germany, faces: [1, 6] }, { by: neutral, faces: [1, 6] }]
expect:
  position:
    treasury: { germany: 35 } # trade, but no Swedish ore
    spaces:
      switzerland: { owner: null, neutral: pro-allies, attacked: true, units: { neutral: { infantry: 1 } } }
      western-germany: { units: { germany: { infantry: 1 } } }
      sweden: { neutral: pro-allies, units: {} }
      finland: { neutral: pro-axis }
