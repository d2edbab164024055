name: On 3s only artillery and supported units hit in attack; tanks and fighters miss in defence
rules: aa1914
cites: [L1, L2, L3, L6, V4, D1]
position:
  base: empty
  turn: germany
  spaces:
    alsace: { units: { germany: { infantry: 8, artillery: 2 } } }
    lorraine: { units: { france: { infantry: 5, artillery: 1, tank: 1, fighter: 1 } } }
steps:
  - germany: |
      move all from Alsace to Lorraine
dice:
  - { kind: land, always: 3 }
expect:
  position:
    treasury: { germany: 35 }
    spaces:
      lorraine:
        {
          units: { germany: { infantry: 2, artillery: 2 }, france: { infantry: 1, artillery: 1, tank: 1, fighter: 1 } },
          owner: france,
          contested: true,
        }
  rolls: { land: 18 }
---
name: Three tanks turn five hits into two
rules: aa1914
cites: [L4, L2]
position:
  base: empty
  turn: germany
  round: 4
  spaces:
    alsace: { units: { germany: { infantry: 5, tank: 3 } } }
    lorraine: { units: { france: { infantry: 10 } } }
steps:
  - germany: |
      move all from Alsace to Lorraine
dice:
  - { kind: land, by: france, faces: [1, 1, 1, 1, 1] }
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 3, tank: 3 }, france: { infantry: 10 } } }
---
name: Three tanks turn ten hits into seven; artillery supports tanks too
rules: aa1914
cites: [L4, L3]
position:
  base: empty
  turn: germany
  round: 4
  spaces:
    lorraine: { units: { germany: { infantry: 1, artillery: 7, tank: 3 }, france: { infantry: 12 } } }
steps:
  - germany: |
      attack Lorraine
dice:
  - { kind: land, by: france, faces: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6] }
  - { kind: land, by: germany, always: 3 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 1, tank: 3 }, france: { infantry: 1 } } }
---
name: The last infantry outlives the tank
rules: aa1914
cites: [L4, L5, A3, D1]
position:
  base: empty
  turn: germany
  round: 4
  spaces:
    lorraine: { units: { germany: { infantry: 2, tank: 1, fighter: 1 }, france: { infantry: 3 } } }
steps:
  - germany: |
      attack Lorraine
dice:
  - { kind: land, by: france, always: 1 }
  - { kind: land, by: germany, always: 6 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 1, fighter: 1 }, france: { infantry: 3 } } }
---
name: A defender's standing order picks its losses
rules: aa1914
cites: [D1]
position:
  base: empty
  turn: germany
  standing: { france: ["lose art", "lose tank, art in Lorraine"] }
  spaces:
    lorraine: { units: { germany: { infantry: 2 }, france: { infantry: 3, artillery: 2, tank: 1 } } }
    picardy: { units: { germany: { infantry: 1 }, france: { infantry: 2, artillery: 1, tank: 1 } } }
steps:
  - germany: |
      attack Lorraine
      attack Picardy
dice:
  - { kind: land, by: germany, always: 1 }
  - { kind: land, by: france, always: 6 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 2 }, france: { infantry: 3, artillery: 1 } } }
      picardy: { units: { germany: { infantry: 1 }, france: { infantry: 2, tank: 1 } } }
---
name: Austria attacks alone, two powers defend, and Britain takes the losses
rules: aa1914
cites: [L1, D2]
position:
  base: empty
  turn: austria
  round: 2
  spaces:
    belgium:
      {
        units:
          { germany: { infantry: 5 }, austria: { infantry: 5 }, britain: { infantry: 5 }, france: { infantry: 5 } },
        owner: france,
      }
steps:
  - austria: |
      attack Belgium
    britain: |
      share first
dice:
  - { kind: land, by: austria, faces: [1, 1] }
  - { kind: land, by: britain, faces: [1, 1] }
  - { kind: land, by: france, faces: [1, 1] }
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      belgium:
        {
          units:
            { germany: { infantry: 5 }, austria: { infantry: 1 }, britain: { infantry: 3 }, france: { infantry: 5 } },
        }
  rolls: { land: 15 }
---
name: By default the larger contingent takes each hit
rules: aa1914
cites: [D2]
position:
  base: empty
  turn: germany
  spaces:
    belgium: { units: { germany: { infantry: 4 }, britain: { infantry: 5 }, france: { infantry: 3 } }, owner: france }
steps:
  - germany: |
      attack Belgium
dice:
  - { kind: land, by: germany, always: 1 }
  - { kind: land, always: 6 }
expect:
  position:
    spaces:
      belgium: { units: { germany: { infantry: 4 }, britain: { infantry: 2 }, france: { infantry: 2 } } }
---
name: The air battle runs to the end, and its winner's guns fire at 4
rules: aa1914
cites: [A1, A2, A3]
position:
  base: empty
  turn: germany
  spaces:
    lorraine:
      {
        units:
          { germany: { infantry: 3, artillery: 2, fighter: 2 }, france: { infantry: 4, artillery: 2, fighter: 1 } },
      }
steps:
  - germany: |
      attack Lorraine
dice:
  - { kind: air, by: germany, faces: [6, 6, 6, 6, 1] }
  - { kind: air, by: france, faces: [6, 1, 6] }
  - { kind: land, always: 4 }
expect:
  position:
    spaces:
      lorraine: { units: { germany: { infantry: 3, artillery: 2, fighter: 1 }, france: { infantry: 2, artillery: 2 } } }
  rolls: { air: 8, land: 12 }
---
name: One defender's fighter spots for its ally's guns
rules: aa1914
cites: [A2, A3]
position:
  base: empty
  turn: germany
  spaces:
    picardy:
      {
        units:
          { germany: { infantry: 5 }, britain: { infantry: 1, fighter: 1 }, france: { infantry: 1, artillery: 2 } },
      }
steps:
  - germany: |
      attack Picardy
dice:
  - { kind: land, always: 4 }
expect:
  position:
    spaces:
      picardy:
        {
          units:
            { germany: { infantry: 3 }, britain: { infantry: 1, fighter: 1 }, france: { infantry: 1, artillery: 2 } },
        }
---
name: The attacker takes the territory, though an ally has more there
rules: aa1914
cites: [L7, N5]
position:
  base: empty
  turn: austria
  round: 2
  spaces:
    poland: { units: { austria: { infantry: 1 }, germany: { infantry: 6 }, russia: { infantry: 1 } } }
steps:
  - austria: |
      attack Poland
dice:
  - { kind: land, by: austria, always: 1 }
  - { kind: land, by: russia, always: 6 }
expect:
  position:
    treasury: { austria: 29 }
    spaces:
      poland: { units: { austria: { infantry: 1 }, germany: { infantry: 6 } }, owner: austria, contested: false }
---
name: Attacker and defender die, and the ally who stood by takes it
rules: aa1914
cites: [L7]
position:
  base: empty
  turn: austria
  round: 2
  spaces:
    poland: { units: { austria: { infantry: 1 }, germany: { infantry: 2 }, russia: { infantry: 1 } } }
steps:
  - austria: |
      attack Poland
dice:
  - { kind: land, always: 1 }
expect:
  position:
    spaces:
      poland: { units: { germany: { infantry: 2 } }, owner: germany }
---
name: A failed attack leaves the owner in place
rules: aa1914
cites: [L8]
position:
  base: empty
  turn: germany
  spaces:
    belgium: { units: { germany: { infantry: 1 }, france: { infantry: 1 }, britain: { infantry: 4 } }, owner: france }
steps:
  - germany: |
      attack Belgium
dice:
  - { kind: land, by: germany, always: 6 }
  - { kind: land, always: 1 }
expect:
  position:
    spaces:
      belgium: { units: { france: { infantry: 1 }, britain: { infantry: 4 } }, owner: france, contested: false }
---
name: Walking out hands the territory to the enemy they agree on, or else the larger
rules: aa1914
cites: [L8, D4]
position:
  base: empty
  turn: russia
  standing: { germany: ["award Austria in Poland"] }
  spaces:
    poland: { units: { russia: { infantry: 1 }, austria: { infantry: 1 }, germany: { infantry: 4 } } }
    ukraine: { units: { russia: { infantry: 1 }, austria: { infantry: 1 }, germany: { infantry: 4 } } }
steps:
  - russia: |
      move 1 inf from Poland to Belarus
      move 1 inf from Ukraine to Moscow
expect:
  position:
    treasury: { russia: 19 }
    spaces:
      poland: { owner: austria }
      ukraine: { owner: germany }
---
name: When all die, the territory goes to its original power
rules: aa1914
cites: [L9]
position:
  base: empty
  turn: france
  spaces:
    burgundy: { units: { france: { infantry: 1 } } }
    lorraine: { units: { germany: { infantry: 1 } }, owner: germany }
steps:
  - france: |
      move 1 inf from Burgundy to Lorraine
dice:
  - { kind: land, always: 1 }
expect:
  position:
    treasury: { france: 24 }
    spaces:
      lorraine: { units: {}, owner: france }
