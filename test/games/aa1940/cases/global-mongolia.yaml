# Expected results are model-labelled.
name: A raid beside Mongolia brings it in
rules: aa1940
cites: [G11]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, ussr] }
  spaces:
    manchuria: { units: { japan: { bomber: 1 } } }
    amur: { facilities: [air-base] }
steps:
  - japan: raid 1 bomber from manchuria to amur on air base
dice:
  - { always: 3 }
expect:
  position:
    mongolia: joined
    spaces:
      buyant-uhaa: { owner: ussr, units: { ussr: { infantry: 2 } } }
---
name: A landing away from its border does not
rules: aa1940
cites: [G11]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, ussr] }
  spaces:
    sz5: { cargo: [{ transport: japan, units: { japan: { infantry: 1 } } }], units: { japan: { transport: 1 } } }
steps:
  - japan: unload 1 inf from sz5 to siberia
expect:
  position:
    mongolia: waiting
    spaces:
      siberia: { owner: japan }
      olgiy: { neutral: strict }
---
name: What is attacked in the same move, controlled or pro-Axis stays out, and survivors join
rules: aa1940
cites: [G11, G13]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, ussr] }
  spaces:
    manchuria: { units: { japan: { infantry: 2 } } }
    olgiy: { neutral: pro-allies, attacked: true, units: { neutral: { infantry: 1 } } }
    dzavhan: { neutral: pro-axis }
    central-mongolia: { owner: japan }
steps:
  - japan: |
      declare war on buyant-uhaa
      move 1 inf from manchuria to buyant-uhaa
      move 1 inf from manchuria to amur
dice:
  - { by: neutral, always: 1 }
  - { always: 6 }
expect:
  position:
    mongolia: joined
    spaces:
      buyant-uhaa: { owner: null, neutral: pro-allies, attacked: true }
      olgiy: { owner: ussr, units: { ussr: { infantry: 1 } } }
      dzavhan: { owner: null, neutral: pro-axis }
      central-mongolia: { owner: japan }
      ulaanbaatar: { owner: ussr }
      turkey: { neutral: pro-allies }
---
name: Aircraft may count on flying home over Mongolia, which their attack opens
rules: aa1940
cites: [G11, M8]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, ussr] }
  spaces:
    japan: { units: { japan: { bomber: 1 } } }
    korea: { owner: ussr }
    manchuria: { owner: china }
    central-mongolia: { owner: japan }
steps:
  - japan: move 1 bomber from japan to buryatia
  - {}
expect:
  position:
    spaces:
      central-mongolia: { units: { japan: { bomber: 1 } } }
---
name: A Soviet attack on Manchuria ends it
rules: aa1940
cites: [G12]
options: { board: global }
position:
  base: empty
  turn: ussr
  wars: { japan: [china, ussr] }
  spaces:
    amur: { units: { ussr: { infantry: 1 } } }
steps:
  - ussr: move 1 inf from amur to manchuria
expect:
  position:
    mongolia: lapsed
---
name: A declaration, or an attack elsewhere, does not
rules: aa1940
cites: [G12]
options: { board: global }
position:
  base: empty
  turn: ussr
  spaces:
    sikang: { owner: japan }
    kazakhstan: { units: { ussr: { infantry: 1 } } }
steps:
  - ussr: |
      declare war on japan
      move 1 inf from kazakhstan to sikang
expect:
  position:
    mongolia: waiting
    spaces:
      sikang: { owner: china }
---
name: An Axis attack on Sweden turns Mongolia with the rest
rules: aa1940
cites: [G13]
options: { board: global }
position:
  base: empty
  turn: germany
  spaces:
    norway: { units: { germany: { infantry: 1 } } }
steps:
  - germany: |
      declare war on sweden
      move 1 inf from norway to sweden
dice:
  - { by: neutral, always: 1 }
  - { always: 6 }
expect:
  position:
    mongolia: waiting
    spaces:
      olgiy: { neutral: pro-allies }
      turkey: { neutral: pro-allies }
---
name: A Soviet attack on Mongolia turns all of it
rules: aa1940
cites: [G13]
options: { board: global }
position:
  base: empty
  turn: ussr
  wars: { japan: [china, ussr] }
  spaces:
    amur: { units: { ussr: { infantry: 1 } } }
steps:
  - ussr: |
      declare war on ulaanbaatar
      move 1 inf from amur to ulaanbaatar
dice:
  - { by: neutral, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      olgiy: { neutral: pro-axis }
      turkey: { neutral: pro-axis }
---
name: Another Ally's attack on it turns only that territory and the neutrals outside
rules: aa1940
cites: [G13, N4]
options: { board: global }
position:
  base: empty
  turn: usa
  wars: { japan: [china, usa] }
  spaces:
    kansu: { units: { usa: { infantry: 1 } } }
steps:
  - usa: |
      declare war on olgiy
      move 1 inf from kansu to olgiy
dice:
  - { by: neutral, always: 1 }
  - { always: 6 }
expect:
  position:
    spaces:
      olgiy: { neutral: pro-axis, attacked: true }
      dzavhan: { neutral: strict }
      turkey: { neutral: pro-axis }
