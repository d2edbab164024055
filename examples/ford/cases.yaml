name: The army with more companies left takes the crossing
rules: ford
cites: [F2, F3]
position: { base: opening }
steps:
  - north: send 3 to Reedford
    south: send 2 to Reedford
dice:
  - { by: north, faces: [4, 5, 6] }
  - { by: south, faces: [1, 3] }
expect:
  position: { companies: { north: 10, south: 12 }, holders: { ford: south }, points: { north: 0, south: 1 } }
---
name: An army that yields loses the crossing and no companies
rules: ford
cites: [F4]
position: { base: opening }
steps:
  - north: send 5 to Reedford
    south: |
      yield 3
      send 2 to Reedford
expect:
  position: { companies: { north: 12, south: 12 }, holders: { ford: north } }
  rolls: { fight: 0 }
---
name: The gold goes to its crossing's holder after the last round
rules: ford
cites: [F5]
position: { base: opening, round: 3, gold: ford, holders: { ford: south } }
steps:
  - north: send 1 to Stonebridge
expect:
  position: { points: { north: 1, south: 2 } }
---
name: An army can't send more companies than it has
rules: ford
cites: [F1]
position: { base: opening }
steps:
  - north: |
      send 7 to Reedford
      send 6 to Stonebridge
expect:
  refused: [{ seat: north }]
