# Model-written. test/typed/typed.test.ts gives the format.

- name: two-word-unit 1
  kind: two-word-unit
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 sub, 1 tac bomber
  means: buy 1 sub, 1 tac

- name: two-word-unit 2
  kind: two-word-unit
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 strat bomber, 2 inf
  means: buy 1 bomber, 2 inf

- name: two-word-unit 3
  kind: two-word-unit
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 4 mech infantry from Western Germany to France
  means: move 4 mech from Western Germany to France

- name: triplea-name 1
  kind: triplea-name
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 4 mech_infantrys, 1 aaGun
  means: buy 4 mech, 1 aa

- name: triplea-name 2
  kind: triplea-name
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 factory_minor, 2 armours
  means: buy 1 minor factory, 2 tank

- name: triplea-name 3
  kind: triplea-name
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 1 mech_infantry from Western Germany to France
  means: move 1 mech from Western Germany to France

- name: triplea-summary 1
  kind: triplea-summary
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Purchase Units - Germans
        Germans buy 1 carrier and 2 transports; Remaining resources: 0 PUs;
  means: buy 1 cv, 2 tt

- name: triplea-summary 2
  kind: triplea-summary
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Combat Move - Germans
        1 submarine moved from 124 Sea Zone to 111 Sea Zone
        3 armour, 2 artilleries and 4 infantry moved from Holland Belgium to France
  means: |-
    move 1 sub from sz124 to sz111
    move 3 tank, 2 art, 4 inf from Holland to France

- name: triplea-summary 3
  kind: triplea-summary
  rules: aa1940
  position: { base: opening, phase: noncombat, bought: { infantry: 2 } }
  seat: germany
  typed: |-
    Non Combat Move - Germans
        3 infantry moved from Germany to Poland

    Place Units - Germans
        2 infantry placed in Western Germany
  means: |-
    move 3 inf from Germany to Poland
    place 2 inf in Western Germany

- name: bare-sea-zone 1
  kind: bare-sea-zone
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 1 sub from 117 to 106
  means: move 1 sub from sz117 to sz106

- name: bare-sea-zone 2
  kind: bare-sea-zone
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 1 sub from 124 Sea Zone to 111 Sea Zone
  means: move 1 sub from sz124 to sz111

- name: bare-sea-zone 3
  kind: bare-sea-zone
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 1 sub from Z118 to Z109
  means: move 1 sub from sz118 to sz109

- name: slang 1
  kind: slang
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 AC, 1 des
  means: buy 1 cv, 1 dd

- name: slang 2
  kind: slang
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 2 TP, 1 SB
  means: buy 2 tt, 1 bomber

- name: slang 3
  kind: slang
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 3 mec, 2 rtl, 1 trans
  means: buy 3 mech, 2 art, 1 tt

- name: slang 4
  kind: slang
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 2 stukas from Western Germany to sz110
  means: move 2 tac from Western Germany to sz110

- name: short-place 1
  kind: short-place
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 2 ftr from WGer to sz110
  means: move 2 ftr from Western Germany to sz110

- name: short-place 2
  kind: short-place
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 6 inf, 2 art from GSG to Yugo
  means: move 6 inf, 2 art from Greater Southern Germany to Yugoslavia

- name: arithmetic 1
  kind: arithmetic
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 6 inf (18), 3 art (12) = 30
  means: buy 6 inf, 3 art

- name: arithmetic 2
  kind: arithmetic
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 2 bombers, 1 sub, save 0
  means: buy 2 bomber, 1 sub

- name: arithmetic 3
  kind: arithmetic
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy inf x2, tank x4
  means: buy 2 inf, 4 tank

- name: no-verb 1
  kind: no-verb
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 1 sub sz108 -> sz110
  means: move 1 sub from sz108 to sz110

- name: no-verb 2
  kind: no-verb
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 4 inf, 2 art from Holland to France
  means: move 4 inf, 2 art from Holland to France

- name: no-verb 3
  kind: no-verb
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: "Romania to Yugoslavia: 2 inf, 1 tank"
  means: move 2 inf, 1 tank from Romania to Yugoslavia

- name: verb-synonym 1
  kind: verb-synonym
  rules: aa1940
  position:
    {
      base: opening,
      phase: noncombat,
      spaces: { sz111: { units: { germany: { bomber: 1 } }, flying: [{ unit: bomber, range: 3 }] } },
    }
  seat: germany
  typed: land 1 bomber from sz111 in Western Germany
  means: move 1 bomber from sz111 to Western Germany

- name: verb-synonym 2
  kind: verb-synonym
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: push 2 inf, 1 tank from Romania into Yugoslavia
  means: move 2 inf, 1 tank from Romania to Yugoslavia

- name: verb-synonym 3
  kind: verb-synonym
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: SBR London with 2 bombers from Germany
  means: raid 2 bomber from Germany to London

- name: target-first 1
  kind: target-first
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: attack France with 4 inf, 2 art, 3 tanks from Holland
  means: move 4 inf, 2 art, 3 tank from Holland to France

- name: target-first 2
  kind: target-first
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: attack Yugoslavia with 6 inf from Southern Germany and 1 tank from Romania
  means: |-
    move 6 inf from Southern Germany to Yugoslavia
    move 1 tank from Romania to Yugoslavia

- name: target-first 3
  kind: target-first
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    France:
    4 inf, 2 art from Holland
    4 mech from Western Germany
  means: |-
    move 4 inf, 2 art from Holland to France
    move 4 mech from Western Germany to France

- name: transport-wording 1
  kind: transport-wording
  rules: aa1940
  position: { base: opening, phase: noncombat }
  seat: germany
  typed: move 2 inf from Germany to sz114
  means: load 2 inf from Germany onto sz114

- name: transport-wording 2
  kind: transport-wording
  rules: aa1940
  position: { base: opening, phase: noncombat }
  seat: germany
  typed: ship 2 inf from Germany to Norway
  means: ship 2 inf from Germany to Norway via sz114, sz113

- name: transport-wording 3
  kind: transport-wording
  rules: aa1940
  position: { base: opening, phase: noncombat }
  seat: germany
  typed: ship 1 inf from Poland and 1 art from Western Germany to Norway via sz114, sz113
  means: |-
    load 1 inf from Poland onto sz114
    move 1 transport from sz114 to sz113 with 1 inf
    load 1 art from Western Germany onto sz113
    unload 1 inf, 1 art from sz113 to Norway

- name: step-by-step 1
  kind: step-by-step
  rules: aa1940
  position: { base: opening, phase: noncombat }
  seat: germany
  typed: |-
    move 2 mech from Western Germany to Germany
    move 2 mech from Germany to Poland
  means: move 2 mech from Western Germany to Poland via Germany

- name: step-by-step 2
  kind: step-by-step
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    move 1 bb from sz113 to sz112
    move 1 bb from sz112 to sz110
  means: move 1 bb from sz113 to sz110 via sz112

- name: standing-wording 1
  kind: standing-wording
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    OOL: art, inf
    move 6 inf, 2 art from Southern Germany to Yugoslavia
  means: |-
    losses art, inf
    move 6 inf, 2 art from Southern Germany to Yugoslavia

- name: standing-wording 2
  kind: standing-wording
  rules: aa1940
  position:
    { base: opening, turn: germany, spaces: { sz110: { units: {} }, sz112: { units: { germany: { transport: 1 } } } } }
  seat: britain
  typed: No scramble
  means: scramble 0 from London
  others:
    germany: ship 2 inf from Western Germany to London via sz112, sz110

- name: standing-wording 3
  kind: standing-wording
  rules: aa1940
  position: { base: opening, turn: germany }
  dice: 3
  seat: britain
  typed: Scramble everything from London into sz110
  means: scramble 3 from London to sz110
  others:
    germany: |-
      move 2 ftr, 3 tac from Western Germany to sz110
      move 2 bomber from Germany to sz110

- name: stand-still 1
  kind: stand-still
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    buy nothing
    move 1 sub from sz117 to sz106
  means: move 1 sub from sz117 to sz106

- name: stand-still 2
  kind: stand-still
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    buy 10 inf
    No combat moves
  means: buy 10 inf

- name: stand-still 3
  kind: stand-still
  rules: aa1940
  position: { base: opening, phase: noncombat }
  seat: germany
  typed: |-
    move 3 inf from Germany to Poland
    3 inf stay in Norway
  means: move 3 inf from Germany to Poland

- name: korean 1
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 보병 6, 포병 3 구매
  means: buy 6 inf, 3 art

- name: korean 2
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 네덜란드에서 프랑스로 보병 4기, 전차 3대 이동
  means: move 4 inf, 3 tank from Holland to France

- name: korean 3
  kind: korean
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: 루마니아의 보병 2개와 전차 1대로 유고슬라비아를 공격합니다
  means: move 2 inf, 1 tank from Romania to Yugoslavia

- name: conditional-heading 1
  kind: conditional-heading
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    If France falls:
    move 4 inf, 2 art from Holland to Normandy
  means: refuse

- name: conditional-heading 2
  kind: conditional-heading
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Next turn:
    buy 5 tank
  means: refuse

- name: conditional-heading 3
  kind: conditional-heading
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: |-
    Don't do this yet:
    declare war on ussr
  means: refuse

- name: ambiguous 1
  kind: ambiguous
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: move 2 inf to France
  means: refuse

- name: ambiguous 2
  kind: ambiguous
  rules: aa1940
  position: { base: opening }
  seat: germany
  typed: buy 1 base
  means: refuse
