# Expected results are model-labelled.
name: The Soviet objectives need a war in Europe
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: ussr
  phase: noncombat
  wars: { japan: [china, ussr] }
steps:
  - {}
expect:
  position:
    treasury: { ussr: 37 }
---
name: With one, Lend-Lease is paid
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: ussr
  phase: noncombat
  wars: { germany: [britain, anzac, france, ussr] }
steps:
  - {}
expect:
  position:
    treasury: { ussr: 42 }
---
name: A guest in Asia stops it
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: ussr
  phase: noncombat
  wars: { germany: [britain, anzac, france, ussr] }
  spaces:
    amur: { units: { usa: { fighter: 1 } } }
steps:
  - {}
expect:
  position:
    treasury: { ussr: 37 }
---
name: Japan is paid for its perimeter, and for a centre that Italy holds
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: japan
  phase: noncombat
  wars: { japan: [china, usa] }
  spaces:
    guam: { owner: japan }
    midway: { owner: japan }
    wake-island: { owner: japan }
    gilbert-islands: { owner: japan }
    solomon-islands: { owner: japan }
    india: { owner: italy }
steps:
  - {}
expect:
  position:
    treasury: { japan: 36 }
---
name: But not while it fights only China and the USSR
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: japan
  phase: noncombat
  wars: { japan: [china, ussr] }
  spaces:
    india: { owner: italy }
steps:
  - {}
expect:
  position:
    treasury: { japan: 36 } # 26, and the trade
---
name: US troops in France earn the fifth objective
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: usa
  phase: noncombat
  wars: { germany: [britain, anzac, france, usa] }
  spaces:
    france: { units: { usa: { infantry: 1 } } }
steps:
  - {}
expect:
  position:
    treasury: { usa: 82 }
---
name: The Dutch don't count as Allies for ANZAC's islands
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: anzac
  phase: noncombat
  wars: { japan: [china, britain, anzac] }
steps:
  - {}
expect:
  position:
    treasury: { anzac: 15 }
---
name: They count once ANZAC has moved in
rules: aa1940
cites: [G27, G33]
options: { board: global }
position:
  base: empty
  turn: anzac
  phase: noncombat
  wars: { japan: [china, britain, anzac] }
  spaces:
    new-guinea: { units: { anzac: { infantry: 1 } } }
steps:
  - anzac: move 1 inf from new-guinea to dutch-new-guinea
expect:
  position:
    treasury: { anzac: 20 }
---
name: British Columbia is part of Europe's empire, and West India is not
rules: aa1940
cites: [G23, G33]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    west-india: { owner: italy }
steps:
  - {}
expect:
  position:
    treasury: { britain: 33, britain-pacific: 15 }
---
name: The boards' cities are never added together
rules: aa1940
cites: [G34]
options: { board: global }
position:
  base: empty
  turn: germany
  spaces:
    kwangtung: { owner: japan }
    philippines: { owner: japan }
    india: { owner: japan }
    france: { owner: germany }
    novgorod: { owner: germany }
    volgograd: { owner: germany }
    egypt: { owner: germany }
steps:
  - {}
expect:
  position:
    claim: null
    claim_pacific: null
---
name: The Pacific has an option of its own
rules: aa1940
cites: [G34]
options: { board: global, victory_cities_pacific: 3 }
position:
  base: empty
  turn: germany
  spaces:
    kwangtung: { owner: japan }
steps:
  - {}
expect:
  position:
    claim: null
    claim_pacific: { side: axis, round: 1, turn: germany }
---
name: A claim in the Pacific wins when its turn comes round
rules: aa1940
cites: [G36]
options: { board: global }
position:
  base: empty
  round: 2
  turn: ussr
  phase: noncombat
  claim_pacific: { side: axis, round: 1, turn: japan }
  spaces:
    kwangtung: { owner: japan }
    philippines: { owner: japan }
    india: { owner: japan }
    new-south-wales: { owner: japan }
steps:
  - {}
expect:
  position:
    winner: axis
---
name: It lapses by itself, and the claim in Europe stands
rules: aa1940
cites: [G36]
options: { board: global, victory_cities: 3 }
position:
  base: empty
  turn: usa
  wars: { japan: [china, usa] }
  claim_pacific: { side: axis, round: 1, turn: japan }
  claim: { side: axis, round: 1, turn: germany }
  spaces:
    kwangtung: { owner: japan }
    philippines: { owner: japan }
    india: { owner: japan }
    new-south-wales: { owner: japan }
    sz62: { cargo: [{ transport: usa, units: { usa: { infantry: 1 } } }], units: { usa: { transport: 1 } } }
steps:
  - usa: unload 1 inf from sz62 to new-south-wales
expect:
  position:
    claim_pacific: null
    claim: { side: axis, round: 1, turn: germany }
---
name: Berlin, Rome and Tokyo open a claim for the Allies
rules: aa1940
cites: [G35]
options: { board: global }
position:
  base: empty
  turn: usa
  spaces:
    germany: { owner: usa }
    southern-italy: { owner: usa }
    japan: { owner: usa }
steps:
  - {}
expect:
  position:
    claim: { side: allies, round: 1, turn: usa }
    claim_pacific: null
---
name: Calcutta and Sydney won't do for a capital
rules: aa1940
cites: [G35]
options: { board: global }
position:
  base: empty
  turn: usa
  spaces:
    germany: { owner: usa }
    southern-italy: { owner: usa }
    japan: { owner: usa }
    eastern-united-states: { owner: italy }
    united-kingdom: { owner: italy }
    france: { owner: italy }
    russia: { owner: italy }
steps:
  - {}
expect:
  position:
    claim: null
