# Model-written. test/typed/typed.test.ts gives the format.

- name: two-word-unit 1
  kind: two-word-unit
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 2 aa guns, 1 dive bomber
  means: buy 2 aa, 1 tac

- name: two-word-unit 2
  kind: two-word-unit
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 fighter bomber
  means: refuse

- name: two-word-unit 3
  kind: two-word-unit
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 heavy tank
  means: refuse

- name: two-word-unit 4
  kind: two-word-unit
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 tank destroyer, 2 inf
  means: refuse

- name: slang 1
  kind: slang
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: Build 3 panzers and 2 U-boats
  means: buy 3 tank, 2 sub

- name: arithmetic 1
  kind: arithmetic
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 5xinf, art x2
  means: buy 5 inf, 2 art

- name: arithmetic 2
  kind: arithmetic
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 6 inf for 18, 3 art at 4 each
  means: buy 6 inf, 3 art

- name: ambiguous 1
  kind: ambiguous
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy tanks
  means: refuse

- name: ambiguous 2
  kind: ambiguous
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: attack France with 2 inf from Holland and Western Germany
  means: refuse

- name: ambiguous 3
  kind: ambiguous
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move the infantry from Holland to France
  means: refuse

- name: ambiguous 4
  kind: ambiguous
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    move 3 inf from Holland to France
    move 1 inf to France
  means: refuse

- name: several-sources 1
  kind: several-sources
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: attack France with 7 inf from Holland and Western Germany
  means: |-
    move 4 inf from Holland to France
    move 3 inf from Western Germany to France

- name: several-sources 2
  kind: several-sources
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 2 inf each from Holland and WG to France
  means: |-
    move 2 inf from Holland to France
    move 2 inf from Western Germany to France

- name: target-first 1
  kind: target-first
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: attack France with 4 inf from Holland and Yugoslavia with 6 inf from GSG
  means: |-
    move 4 inf from Holland to France
    move 6 inf from Southern Germany to Yugoslavia

- name: target-first 2
  kind: target-first
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Holland:
    4 inf to France
    2 art to Normandy
  means: |-
    move 4 inf from Holland to France
    move 2 art from Holland to Normandy

- name: target-first 3
  kind: target-first
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Yugo:
    6 inf from GSG
    1 tank (Romania)
  means: |-
    move 6 inf from Southern Germany to Yugoslavia
    move 1 tank from Romania to Yugoslavia

- name: bare-sea-zone 1
  kind: bare-sea-zone
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    110:
    1 sub from 108
    2 ftr, 2 tac from W Ger
  means: |-
    move 1 sub from sz108 to sz110
    move 2 ftr, 2 tac from Western Germany to sz110

- name: bare-sea-zone 2
  kind: bare-sea-zone
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: sub 108-110
  means: move 1 sub from sz108 to sz110

- name: no-verb 1
  kind: no-verb
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 4 inf France <- Holland
  means: move 4 inf from Holland to France

- name: all-but 1
  kind: all-but
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: all from Holland to France, leaving 1 inf behind
  means: move 3 inf, 2 art, 3 tank, 1 ftr from Holland to France

- name: all-but 2
  kind: all-but
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move everything from Holland to France except the fighter
  means: move 4 inf, 2 art, 3 tank from Holland to France

- name: stand-still 1
  kind: stand-still
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    move all from Holland to France
    1 inf stays
  means: move 3 inf, 2 art, 3 tank, 1 ftr from Holland to France

- name: stand-still 2
  kind: stand-still
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    move 4 inf from Holland to France
    1 inf stays in Holland
  means: refuse

- name: verb-synonym 1
  kind: verb-synonym
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: bomb the London airbase with 2 bombers from Germany
  means: raid 2 bomber from Germany to London on air base

- name: verb-synonym 2
  kind: verb-synonym
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 4 mech to France
  means: move 4 mech from Western Germany to France

- name: two-in-a-line 1
  kind: two-in-a-line
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 4 inf, 2 art from Holland to France, retreat after 1 round
  means: |-
    move 4 inf, 2 art from Holland to France
    retreat from France after 1 round

- name: russian 1
  kind: russian
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "закупка: пехота - 4, танки - 2"
  means: buy 4 inf, 2 tank

- name: russian 2
  kind: russian
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 2 пех в Голландии атакуют Францию
  means: move 2 inf from Holland to France

- name: russian 3
  kind: russian
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 2 истра из Зап. Германии в 110 зону
  means: move 2 ftr from Western Germany to sz110

- name: korean 1
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 독일의 폭격기 2대로 런던을 폭격합니다
  means: raid 2 bomber from Germany to London

- name: korean 2
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 네덜란드에서 보병 1기 빼고 전부 프랑스로 이동
  means: move 3 inf, 2 art, 3 tank, 1 ftr from Holland to France

- name: korean 3
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 프랑스를 공격하지 않습니다
  means: refuse

- name: triplea-summary 1
  kind: triplea-summary
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    TripleA Turn Summary: Germans round 1
    Game History
    Round: 1
    Politics - Germans
    Germans takes Political Action: Political Action Germans To War With Russians
    Combat Move - Germans
    1 artillery and 1 infantry moved from Germany to 114 Sea Zone
    1 artillery, 1 cruiser, 1 infantry and 1 transport moved from 114 Sea Zone to 115 Sea Zone
    1 artillery and 1 infantry moved from 115 Sea Zone to Vyborg
    Germans take Vyborg from Russians
  means: |-
    declare war on ussr
    ship 1 inf, 1 art from Germany to Vyborg via sz114, sz115
    move 1 cruiser from sz114 to sz115

- name: triplea-summary 2
  kind: triplea-summary
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Non Combat Move - Germans
    3 infantry moved from Holland Belgium to France
  means: refuse

- name: triplea-summary 3
  kind: triplea-summary
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Combat Move - Italians
    3 infantry moved from Holland Belgium to France
  means: refuse

- name: triplea-summary 4
  kind: triplea-summary
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Combat Move - Germans
    3 infantry moved from Holland Belgium to France
    Combat - Germans
    Battle in France
    Germans attack with 3 infantry
  means: refuse

- name: step-by-step 1
  kind: step-by-step
  rules: aa1940
  position: { base: opening, spaces: { eastern-poland: { units: {} } } }
  seat: germany
  typed: |-
    DOW Russia
    1 armour moved from Poland to Eastern Poland
    1 armour moved from Eastern Poland to Belarus
  means: |-
    declare war on ussr
    move 1 tank from Poland to Belarus via Eastern Poland

- name: triplea-summary 5
  kind: triplea-summary
  rules: aa1940
  position: { base: opening, spaces: { germany: { damage: { factory: 4 } } } }
  seat: germany
  typed: "Germans repair damage of 3x factory_major; Remaining resources: 27 PUs;"
  means: repair 3 factory in Germany

- name: verb-synonym 3
  kind: verb-synonym
  rules: aa1940
  position: { base: opening, spaces: { germany: { damage: { factory: 4 } } } }
  seat: germany
  typed: repair the Berlin factory fully
  means: repair 4 factory in Germany

- name: transport-wording 1
  kind: transport-wording
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: |-
    load 2 inf from Germany
    sail the transport to 113
    unload 2 inf in Norway
  means: ship 2 inf from Germany to Norway via sz114, sz113

- name: transport-wording 2
  kind: transport-wording
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: move 2 inf from Germany onto the transport in 114
  means: load 2 inf from Germany onto sz114

- name: transport-wording 3
  kind: transport-wording
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: ferry 1 inf from Poland and 1 art from Germany to Norway
  means: |-
    load 1 inf from Poland onto sz114
    load 1 art from Germany onto sz114
    move 1 tt from sz114 to sz113
    unload all from sz113 to Norway

- name: step-by-step 2
  kind: step-by-step
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: |-
    3 tanks from GSG to Germany
    2 tanks from Germany to Poland
  means: |-
    move 1 tank from Southern Germany to Germany
    move 2 tank from Southern Germany to Poland via Germany

- name: step-by-step 3
  kind: step-by-step
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: |-
    move 1 inf from Western Germany to Denmark
    move 3 inf from Denmark to Western Germany
  means: refuse

- name: target-first 4
  kind: target-first
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: |-
    Placement:
    WG: 2 inf
    112: 1 sub
  means: |-
    place 2 inf in Western Germany
    place 1 sub in sz112

- name: verb-synonym 4
  kind: verb-synonym
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: put everything in WG
  means: place 2 inf in Western Germany

- name: ambiguous 5
  kind: ambiguous
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: "Poland: 3 inf Germany"
  means: refuse

- name: ambiguous 6
  kind: ambiguous
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: 2 inf to Western Germany
  means: refuse

- name: korean 4
  kind: korean
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2, submarine: 1 } }
  seat: germany
  typed: 보병 2기를 독일에서 노르웨이로 수송
  means: ship 2 inf from Germany to Norway via sz114, sz113

- name: slang 2
  kind: slang
  rules: aa1940
  position: { base: opening, turn: britain }
  seat: britain
  typed: British buy 1 airfield, 1 DD and a sub
  means: buy 1 air base, 1 dd, 1 sub

- name: short-place 1
  kind: short-place
  rules: aa1940
  position: { base: opening, turn: britain }
  seat: britain
  typed: hit 96 with the DD from 98 and 1 ftr from Malta
  means: |-
    move 1 dd from sz98 to sz96
    move 1 ftr from Malta to sz96

- name: short-place 2
  kind: short-place
  rules: aa1940
  position: { base: opening, turn: britain }
  seat: britain
  typed: attack Tob with 2 inf, 1 art and 1 tank from Alex
  means: move 2 inf, 1 art, 1 tank from Alexandria to Tobruk

- name: russian 4
  kind: russian
  rules: aa1940
  position: { base: opening, turn: ussr }
  seat: ussr
  typed: беру 4 пехов и 4 арты
  means: buy 4 inf, 4 art

- name: triplea-summary 6
  kind: triplea-summary
  rules: aa1940
  position: { base: opening, turn: ussr }
  seat: ussr
  typed: |-
    Purchase Units - Russians
    Russians buy 2 artilleries, 3 infantry and 2 mech_infantrys; Remaining resources: 3 PUs;
  means: buy 3 inf, 2 art, 2 mech

- name: korean 5
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "전함 1척을 113 해역에서 112 해역을 거쳐 110 해역으로 이동"
  means: "move 1 bb from sz113 to sz110 via sz112"

- name: korean 6
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "네덜란드의 보병 4기와 서독의 보병 3기로 프랑스를 공격"
  means: "move 4 inf from Holland to France\nmove 3 inf from Western Germany to France"

- name: korean 7
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "보병 3기를 구매하고 네덜란드에서 프랑스로 보병 4기를 이동합니다"
  means: "buy 3 inf\nmove 4 inf from Holland to France"

- name: korean 8
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "프랑스 공격: 네덜란드에서 보병 4, 포병 2"
  means: "move 4 inf, 2 art from Holland to France"

- name: no-verb 2
  kind: no-verb
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "Holland => France (4 inf, 2 art)"
  means: "move 4 inf, 2 art from Holland to France"

- name: arithmetic 3
  kind: arithmetic
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "Buy: 6 Inf, 3 Art = 30 IPCs"
  means: "buy 6 inf, 3 art"

- name: two-word-unit 5
  kind: two-word-unit
  rules: aa1940
  position: { base: opening, turn: germany }
  seat: germany
  typed: "move 2 heavy bombers from Germany to sz110"
  means: "move 2 bomber Germany -> sz110"

- name: slang 3
  kind: slang
  rules: aa1940
  position: { base: opening, turn: usa }
  seat: usa
  typed: "buy 1 flattop, 1 tranny"
  means: "buy 1 cv, 1 tt"

- name: slang 4
  kind: slang
  rules: aa1940
  position: { base: opening, turn: ussr }
  seat: ussr
  typed: "buy 2 T-34s, 1 figs"
  means: "buy 2 tank, 1 ftr"

- name: standing-wording 1
  kind: standing-wording
  rules: aa1940
  position: { base: opening, turn: germany }
  seat: britain
  typed: "Scramble all 3 fighters from London to defend sz110"
  means: "scramble 3 from London to sz110"
  others:
    {
      germany: "move 2 ftr, 3 tac Western Germany -> sz110

        move 2 bomber Germany -> sz110",
    }

- name: slang 5
  kind: slang
  rules: aa1940
  position: { base: opening, turn: usa }
  seat: usa
  typed: "buy 2 Shermans, 1 tacs"
  means: "buy 2 tank, 1 tac"

- name: two-word-unit 6
  kind: two-word-unit
  rules: aa1940
  position: { base: opening, turn: ussr }
  seat: ussr
  typed: "buy 2 armored units"
  means: "buy 2 tank"

- name: transport-wording 4
  kind: transport-wording
  rules: aa1940
  position: { base: opening, turn: italy, phase: noncombat }
  seat: italy
  typed: "Перевожу 2 пехоты из Южной Италии в Албанию транспортом из 97 зоны"
  means: "ship 2 inf from Southern Italy to Albania via sz97"

- name: standing-wording 2
  kind: standing-wording
  rules: aa1940
  position: { base: opening, turn: germany }
  dice: 1
  seat: britain
  typed: "Send up 2 interceptors over London"
  means: "intercept 2 in London"
  others: { germany: raid 2 bomber from Germany to London }

- name: all-but 3
  kind: all-but
  rules: aa1940
  position: { base: opening, turn: italy }
  seat: italy
  typed: "move the whole sz95 fleet except the transport to sz93"
  means: "move 1 dd, 1 cruiser, 1 sub from sz95 to sz93"

- name: arithmetic 4
  kind: arithmetic
  rules: aa1940
  position: { base: opening, turn: germany }
  seat: germany
  typed: "Cash: 30\nbuy 5x tank\n30 - 30 = 0"
  means: "buy 5 tank"

- name: arithmetic 5
  kind: arithmetic
  rules: aa1940
  position: { base: opening, turn: france }
  seat: france
  typed: "buy 5 inf [$15], carry over 2"
  means: "buy 5 inf"
