# Expected results are model-labelled.
name: Ships cross between the boards by an ordinary move
rules: aa1940
cites: [G2]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    sz79: { units: { britain: { cruiser: 1 } } }
steps:
  - britain: move 1 cruiser from sz79 to sz41
expect:
  position:
    spaces:
      sz41: { units: { britain: { cruiser: 1 } } }
---
name: ANZAC's declaration puts Britain at war too, and costs Japan nothing
rules: aa1940
cites: [G5, G6, G14, G33]
options: { board: global }
position:
  base: empty
  turn: anzac
steps:
  - anzac: declare war on japan
expect:
  position:
    wars: { japan: [china, britain, anzac] }
    provoked: []
    forfeited: []
---
name: Declaring on ANZAC is declaring on Britain, whose land may be attacked at once
rules: aa1940
cites: [G6]
options: { board: global }
position:
  base: empty
  turn: japan
  spaces:
    kwangsi: { units: { japan: { infantry: 1 } } }
steps:
  - japan: |
      declare war on anzac
      move 1 inf from kwangsi to kwangtung
expect:
  position:
    wars: { japan: [china, britain, anzac] }
    provoked: [usa]
    forfeited: [japan-trade]
    spaces:
      kwangtung: { owner: japan }
---
name: Japan's transports load beside a ship that only this turn's declaration on its partner made hostile
rules: aa1940
cites: [G6, M11]
options: { board: global }
position:
  base: empty
  turn: japan
  spaces:
    sz20: { units: { japan: { transport: 1 }, anzac: { destroyer: 1 } } }
    formosa: { units: { japan: { infantry: 1 } } }
steps:
  - japan: |
      declare war on britain
      ship 1 inf from formosa to french-indo-china via sz20, sz36
      declare war on france
expect:
  position:
    spaces:
      french-indo-china: { owner: japan }
---
name: Japan keeps its trade when Britain declared first
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, britain, anzac] }
steps:
  - japan: declare war on britain
  - {}
expect:
  position:
    provoked: []
    forfeited: []
    treasury: { japan: 36 }
---
name: War with France alone neither provokes the USA nor ends the trade
rules: aa1940
cites: [G6, G14, G33]
options: { board: global }
position:
  base: empty
  turn: japan
steps:
  - japan: declare war on france
  - {}
expect:
  position:
    wars: { japan: [china, france] }
    provoked: []
    treasury: { japan: 36 }
---
name: A failed attack on French Indo-China forfeits the trade too
rules: aa1940
cites: [G33]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, france] }
  spaces:
    siam: { units: { japan: { infantry: 1 } } }
    french-indo-china: { units: { france: { infantry: 1 } } }
steps:
  - japan: move 1 inf from siam to french-indo-china
  - {}
dice:
  - { by: france, always: 1 }
  - { always: 6 }
expect:
  position:
    forfeited: [japan-trade]
    treasury: { japan: 26 }
---
name: No Ally flies over China in peace with Japan
rules: aa1940
cites: [G7]
options: { board: global }
position:
  base: empty
  turn: britain
  phase: noncombat
  spaces:
    burma: { units: { britain: { fighter: 1 } } }
steps:
  - britain: move 1 fighter from burma to kwangtung via yunnan, kwangsi
expect:
  refused: [{ seat: britain, line: 1 }]
---
name: Having declared, Britain enters China in the same turn
rules: aa1940
cites: [G7]
options: { board: global }
position:
  base: empty
  turn: britain
  spaces:
    burma: { units: { britain: { infantry: 1, fighter: 1 } } }
steps:
  - britain: declare war on japan
  - britain: move 1 inf, 1 fighter from burma to yunnan
expect:
  position:
    spaces:
      yunnan: { owner: china, units: { britain: { infantry: 1, fighter: 1 } } }
---
name: Japan's ships may pass through the zones that they keep out of
rules: aa1940
cites: [G8]
options: { board: global }
position:
  base: empty
  turn: japan
  phase: noncombat
  spaces:
    sz7: { units: { japan: { destroyer: 1 } } }
steps:
  - japan: move 1 destroyer from sz7 to sz14 via sz8
expect:
  position:
    spaces:
      sz14: { units: { japan: { destroyer: 1 } } }
---
name: Nor may Japan end an attack on Britain there
rules: aa1940
cites: [G8]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, britain, anzac] }
  spaces:
    sz7: { units: { japan: { destroyer: 1 } } }
    sz8: { units: { britain: { destroyer: 1 } } }
steps:
  - japan: move 1 destroyer from sz7 to sz8
expect:
  refused: [{ seat: japan, line: 1 }]
---
name: At war with the USA, Japan sails where it likes
rules: aa1940
cites: [G8]
options: { board: global }
position:
  base: empty
  turn: japan
  spaces:
    sz7: { units: { japan: { destroyer: 1 } } }
steps:
  - japan: declare war on usa
  - japan: move 1 destroyer from sz7 to sz8
expect:
  position:
    provoked: [usa]
    spaces:
      sz8: { units: { japan: { destroyer: 1 } } }
---
name: Japan's declaration gives the USSR no cause against Germany
rules: aa1940
cites: [G9, P3]
options: { board: global }
position:
  base: empty
  turn: japan
steps:
  - japan: declare war on ussr
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - ussr: declare war on germany
expect:
  refused: [{ seat: ussr, line: 1 }]
  position:
    provoked: []
---
name: At war in Europe alone, the USSR stays out of China
rules: aa1940
cites: [G7, G10]
options: { board: global }
position:
  base: empty
  turn: ussr
  phase: noncombat
  wars: { germany: [britain, anzac, france, ussr] }
  spaces:
    kazakhstan: { units: { ussr: { infantry: 1 } } }
    caucasus: { units: { ussr: { infantry: 1 } } }
steps:
  - ussr: |
      move 1 inf from caucasus to northwest-persia
      move 1 inf from kazakhstan to sikang
expect:
  refused: [{ seat: ussr, line: 2 }]
---
name: No Ally enters Soviet land on the board where the USSR is at peace
rules: aa1940
cites: [G10]
options: { board: global }
position:
  base: empty
  turn: usa
  phase: noncombat
  wars: { germany: [britain, anzac, france, ussr, usa], japan: [china, usa] }
  spaces:
    kansu: { units: { usa: { infantry: 2 } } }
steps:
  - usa: |
      move 1 inf from kansu to novosibirsk
      move 1 inf from kansu to timguska
expect:
  refused: [{ seat: usa, line: 2 }]
---
name: At war with Japan alone, the USSR enters China
rules: aa1940
cites: [G10]
options: { board: global }
position:
  base: empty
  turn: ussr
  phase: noncombat
  wars: { japan: [china, ussr] }
  spaces:
    kazakhstan: { units: { ussr: { infantry: 1 } } }
steps:
  - ussr: move 1 inf from kazakhstan to sikang
expect:
  position:
    spaces:
      sikang: { owner: china, units: { ussr: { infantry: 1 } } }
---
name: At war in Europe alone, the USSR cannot attack Mongolia
rules: aa1940
cites: [G10]
options: { board: global }
position:
  base: empty
  turn: ussr
  wars: { germany: [britain, anzac, france, ussr] }
  spaces:
    amur: { units: { ussr: { infantry: 1 } } }
steps:
  - ussr: |
      declare war on ulaanbaatar
      move 1 inf from amur to ulaanbaatar
expect:
  refused: [{ seat: ussr, line: 2 }]
---
name: The USSR attacks Japan on the Europe board, where it is at peace
rules: aa1940
cites: [G10]
options: { board: global }
position:
  base: empty
  turn: ussr
  wars: { japan: [china, ussr] }
  spaces:
    kazakhstan: { owner: japan }
    samara: { units: { ussr: { infantry: 1 } } }
steps:
  - ussr: move 1 inf from samara to kazakhstan
expect:
  position:
    mongolia: waiting
    spaces:
      kazakhstan: { owner: ussr }
---
name: The fall of British Columbia provokes the USA
rules: aa1940
cites: [G14]
options: { board: global }
position:
  base: empty
  turn: usa
  wars: { japan: [china, britain, anzac] }
  spaces:
    british-columbia: { owner: japan }
steps:
  - usa: declare war on germany
expect:
  position:
    wars: { germany: [britain, anzac, france, usa], japan: [china, britain, anzac] }
---
name: At war with Japan alone, US ships still keep to home waters on the Europe board
rules: aa1940
cites: [G15, P6]
options: { board: global }
position:
  base: empty
  turn: usa
  phase: noncombat
  wars: { japan: [china, usa] }
  spaces:
    sz101: { units: { usa: { cruiser: 2 } } }
steps:
  - usa: |
      move 1 cruiser from sz101 to sz102
      move 1 cruiser from sz101 to sz103
expect:
  refused: [{ seat: usa, line: 2 }]
---
name: At war with Germany alone, US ships still keep off Japanese coasts
rules: aa1940
cites: [G15]
options: { board: global }
position:
  base: empty
  turn: usa
  phase: noncombat
  wars: { germany: [britain, anzac, france, usa] }
  spaces:
    sz101: { units: { usa: { cruiser: 1 } } }
    sz25: { units: { usa: { cruiser: 1 } } }
steps:
  - usa: |
      move 1 cruiser from sz101 to sz103
      move 1 cruiser from sz25 to sz17
expect:
  refused: [{ seat: usa, line: 2 }]
---
name: Japan's declaration makes the US factories major, damage and all
rules: aa1940
cites: [G16]
options: { board: global }
position:
  base: empty
  turn: japan
  spaces:
    western-united-states: { facilities: [minor-factory, air-base], damage: { factory: 2 } }
    alaska: { facilities: [minor-factory] }
steps:
  - japan: declare war on usa
  - {}
expect:
  position:
    treasury: { japan: 26 }
    forfeited: []
    spaces:
      western-united-states: { facilities: [major-factory, air-base], damage: { factory: 2 } }
      alaska: { facilities: [minor-factory] }
---
name: The late declaration comes too late for that turn's placement
rules: aa1940
cites: [G16, P4]
options: { board: global }
position:
  base: empty
  round: 3
  turn: usa
  phase: noncombat
  bought: { infantry: 4 }
  spaces:
    western-united-states: { facilities: [minor-factory] }
steps:
  - usa: declare war on japan
expect:
  position:
    treasury: { usa: 80 } # 52 + 25, and 3 refunded
    spaces:
      western-united-states: { facilities: [major-factory], units: { usa: { infantry: 3 } } }
---
name: A second war upgrades nothing
rules: aa1940
cites: [G16]
options: { board: global }
position:
  base: empty
  turn: usa
  wars: { japan: [china, usa] }
  spaces:
    western-united-states: { facilities: [minor-factory] }
steps:
  - usa: declare war on germany
expect:
  position:
    spaces:
      western-united-states: { facilities: [minor-factory] }
---
name: China cannot declare on Germany from afar
rules: aa1940
cites: [G22]
options: { board: global }
position:
  base: empty
  turn: china
steps:
  - china: declare war on germany
expect:
  refused: [{ seat: china, line: 1 }]
---
name: An Italian unit in Burma lets China declare on Germany
rules: aa1940
cites: [G22]
options: { board: global }
position:
  base: empty
  turn: china
  spaces:
    burma: { owner: italy, units: { italy: { infantry: 1 } } }
steps:
  - china: declare war on germany
expect:
  position:
    wars: { germany: [britain, anzac, france, china] }
---
name: '"The Allies" is read where one war is left to declare'
rules: aa1940
cites: [P2, G6]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, ussr, usa, france] }
steps:
  - japan: declare war on the Allies
expect:
  position:
    wars: { japan: [china, ussr, usa, france, britain, anzac] }
