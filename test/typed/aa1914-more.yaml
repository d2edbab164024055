# Model-written. test/typed/typed.test.ts gives the format.

- name: two-word-unit 1
  kind: two-word-unit
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy 2 fighter planes, 1 transport ship
  means: buy 2 ftr, 1 tt

- name: two-word-unit 2
  kind: two-word-unit
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy 1 transport plane
  means: refuse

- name: two-word-unit 3
  kind: two-word-unit
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy 1 battle cruiser
  means: refuse

- name: slang 1
  kind: slang
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy 1 BS, 1 TP, 2 rtl
  means: buy 1 bb, 1 tt, 2 art

- name: arithmetic 1
  kind: arithmetic
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: buy five infantry (15) and 2 subs @ 6
  means: buy 5 inf, 2 sub

- name: triplea-summary 1
  kind: triplea-summary
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    Purchase Units - Germans
    Germans buy 2 artilleries and 9 infantry; Remaining resources: 0 PUs;
    Combat Move - Germans
    3 artilleries and 7 infantry moved from Ruhr to Belgium
    Non Combat Move - Germans
    6 infantry moved from Hanover to Ruhr
    Place Units - Germans
    2 artilleries and 9 infantry placed in Berlin
    Turn Complete - Germans
    Germans collect 35 PUs; end with 35 PUs
  means: |-
    buy 9 inf, 2 art
    move 7 inf, 3 art from Ruhr to Belgium
    move 6 inf from Hanover to Ruhr

- name: bare-sea-zone 1
  kind: bare-sea-zone
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 2 sub 5-4
  means: move 2 sub from sz5 to sz4

- name: bare-sea-zone 2
  kind: bare-sea-zone
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: attack 9 with 2 subs from 5
  means: |-
    move 2 sub from sz5 to sz9
    attack sz9

- name: bare-sea-zone 3
  kind: bare-sea-zone
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: sail the fleet from zone 10 to 11 SZ
  means: move 1 bb, 2 cru from sz10 to sz11

- name: step-by-step 1
  kind: step-by-step
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    move 2 sub from Z5 to Z4
    move 2 sub from Z4 to Z3
  means: move 2 sub from sz5 to sz3 via sz4

- name: step-by-step 2
  kind: step-by-step
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    fly 1 ftr from Berlin to Hanover
    fly 1 ftr from Hanover to Ruhr
  means: move 1 ftr from Berlin to Ruhr

- name: step-by-step 3
  kind: step-by-step
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    move 1 inf from Berlin to Hanover
    move 7 inf from Hanover to Ruhr
  means: refuse

- name: short-place 1
  kind: short-place
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: march 6 inf from Han to Ruhr
  means: move 6 inf from Hanover to Ruhr

- name: short-place 2
  kind: short-place
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 4 inf Sil -> Pol
  means: move 4 inf from Silesia to Poland

- name: ambiguous 1
  kind: ambiguous
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: "Kiel: 3 inf Berlin"
  means: refuse

- name: ambiguous 2
  kind: ambiguous
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: Prussia attacks Poland
  means: refuse

- name: ambiguous 3
  kind: ambiguous
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: attack Poland with 4 inf from Prussia and Silesia
  means: refuse

- name: ambiguous 4
  kind: ambiguous
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: attack Poland with 4 inf
  means: refuse

- name: no-verb 1
  kind: no-verb
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: Belgium - 7 inf, 3 art from Ruhr
  means: move 7 inf, 3 art from Ruhr to Belgium

- name: no-verb 2
  kind: no-verb
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    Berlin:
    5 inf to Kiel
    3 inf to Prussia
  means: |-
    move 5 inf from Berlin to Kiel
    move 3 inf from Berlin to Prussia

- name: verb-synonym 1
  kind: verb-synonym
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: invade Belgium from Ruhr with 7 infantry and 3 guns
  means: move 7 inf, 3 art from Ruhr to Belgium

- name: verb-synonym 2
  kind: verb-synonym
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: Prussia attacks Poland with 4 inf
  means: move 4 inf from Prussia to Poland

- name: several-sources 1
  kind: several-sources
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: all Ruhr and Alsace -> Belgium
  means: |-
    move all from Ruhr to Belgium
    move all from Alsace to Belgium

- name: all-but 1
  kind: all-but
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: move all inf but 1 from Munich to Alsace
  means: move 10 inf from Munich to Alsace

- name: all-but 2
  kind: all-but
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: move all from Munich to Alsace, leave 2 inf
  means: move 9 inf, 3 art from Munich to Alsace

- name: stand-still 1
  kind: stand-still
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    Munich keeps 2 inf
    move all from Munich to Alsace
    Everything else stays.
  means: move 9 inf, 3 art from Munich to Alsace

- name: stand-still 2
  kind: stand-still
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    6 inf stay in Hanover
    move 1 inf from Hanover to Ruhr
  means: refuse

- name: standing-wording 1
  kind: standing-wording
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: |-
    Casualties: art first, then inf
    move 7 inf, 3 art from Ruhr to Belgium
  means: |-
    lose art, inf
    move 7 inf, 3 art from Ruhr to Belgium

- name: standing-wording 2
  kind: standing-wording
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: lose inf after art
  means: refuse

- name: korean 1
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 베를린의 보병 다섯을 킬로 보냅니다
  means: move 5 inf from Berlin to Kiel

- name: korean 2
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 5번 해역에서 4번 해역으로 잠수함 2척 이동
  means: move 2 sub from sz5 to sz4

- name: korean 3
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 프로이센과 슐레지엔의 모든 병력으로 폴란드 공격
  means: |-
    move all from Prussia to Poland
    move all from Silesia to Poland

- name: korean 4
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: 무제한 잠수함 작전 선언
  means: declare usw

- name: russian 1
  kind: russian
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: "наступаю на Польшу: 6 пехоты и 3 пушки из Пруссии"
  means: move 6 inf, 3 art from Prussia to Poland

- name: russian 2
  kind: russian
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: из Берлина в Киль 5 пехоты, в Ганновер 3 пехоты
  means: |-
    move 5 inf from Berlin to Kiel
    move 3 inf from Berlin to Hanover

- name: russian 3
  kind: russian
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: строю 2 подлодки и дредноут
  means: buy 2 sub, 1 bb

- name: target-first 1
  kind: target-first
  rules: aa1914
  position:
    {
      base: opening,
      turn: germany,
      spaces: { poland: { units: { russia: { infantry: 6 }, germany: { infantry: 2 } } } },
    }
  seat: germany
  typed: attack Poland with 4 inf from Prussia
  means: |-
    move 4 inf from Prussia to Poland
    attack Poland

- name: target-first 2
  kind: target-first
  rules: aa1914
  position:
    {
      base: opening,
      turn: germany,
      spaces: { poland: { units: { russia: { infantry: 6 }, germany: { infantry: 2 } } } },
    }
  seat: germany
  typed: reinforce Poland with 4 inf from Prussia
  means: move 4 inf from Prussia to Poland

- name: transport-wording 1
  kind: transport-wording
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: land 2 inf from London in Picardy
  means: ship 2 inf from London to Picardy

- name: transport-wording 2
  kind: transport-wording
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: move 1 inf, 1 art from London to Belgium
  means: ship 1 inf, 1 art from London to Belgium

- name: transport-wording 3
  kind: transport-wording
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: |-
    2 infantry moved from London to 9 Sea Zone
    2 infantry and 1 transport moved from 9 Sea Zone to 8 Sea Zone
    2 infantry moved from 8 Sea Zone to Picardy
  means: ship 2 inf from London to Picardy via sz9, sz8

- name: transport-wording 4
  kind: transport-wording
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: "London -> Picardy by sea: 2 inf"
  means: ship 2 inf from London to Picardy

- name: verb-synonym 3
  kind: verb-synonym
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: raise 4 infantry in India
  means: buy 4 inf in India

- name: short-place 3
  kind: short-place
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: 1 inf from BEA to GEA
  means: move 1 inf from British East Africa to German East Africa

- name: target-first 3
  kind: target-first
  rules: aa1914
  position: { base: opening }
  seat: austria
  typed: |-
    Serbia:
    10 inf, 2 art from Bud
    4 inf from Trieste
  means: |-
    move 10 inf, 2 art from Budapest to Serbia
    move 4 inf from Trieste to Serbia

- name: verb-synonym 4
  kind: verb-synonym
  rules: aa1914
  position: { base: opening }
  seat: austria
  typed: Austria sends the whole stack from Budapest into Serbia
  means: move all from Budapest to Serbia

- name: slang 2
  kind: slang
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: "commission 1 light cruiser and 2 aircraft"
  means: "buy 1 cru, 2 ftr"

- name: slang 3
  kind: slang
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: "buy 2 dreads, 1 tranny"
  means: "buy 2 bb, 1 tt"

- name: slang 4
  kind: slang
  rules: aa1914
  position: { base: opening, turn: russia }
  seat: russia
  typed: "buy 3 troops, 2 cannons"
  means: "buy 3 inf, 2 art"

- name: korean 5
  kind: korean
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: "보병 두 기를 하노버에서 루르로 옮길게요"
  means: "move 2 inf Hanover -> Ruhr"

- name: transport-wording 5
  kind: transport-wording
  rules: aa1914
  position: { base: opening, turn: france }
  seat: france
  typed: "put 1 inf from Algeria on the transport in sz16"
  means: "load 1 inf from Algeria onto sz16"

- name: stand-still 3
  kind: stand-still
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: "The fleet in sz9 holds position\nbuy 4 inf"
  means: "buy 4 inf"

- name: stand-still 4
  kind: stand-still
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: "Save all my money\nKiel holds"
  means: "pass"

- name: slang 5
  kind: slang
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: germany
  typed: "buy 2 Fokkers, 3 arties"
  means: "buy 2 ftr, 3 art"

- name: arithmetic 2
  kind: arithmetic
  rules: aa1914
  position: { base: opening, turn: russia }
  seat: russia
  typed: "Покупаю 3 пехоты за 9 и 4 артиллерии за 16, итого 25"
  means: "buy 3 inf, 4 art"

- name: slang 6
  kind: slang
  rules: aa1914
  position: { base: opening, turn: britain }
  seat: britain
  typed: "buy 2 trannies, 3 arty and a plane"
  means: "buy 2 tt, 3 art, 1 ftr"

- name: korean 6
  kind: korean
  rules: aa1914
  position: { base: opening, turn: russia }
  seat: russia
  typed: "이번 턴에는 보병 4개랑 포병 3개 살게요"
  means: "buy 4 inf, 3 art"

- name: transport-wording 6
  kind: transport-wording
  rules: aa1914
  position: { base: opening, turn: france }
  seat: france
  typed: "1 inf from Algeria boards a transport in sz16 and lands in Marseilles"
  means: "ship 1 inf from Algeria to Marseilles via sz16"

- name: standing-wording 3
  kind: standing-wording
  rules: aa1914
  position: { base: opening, turn: germany }
  seat: russia
  typed: "Take my artillery as casualties first, then infantry"
  means: "lose art, inf"
  others: { germany: "move 3 inf, 1 art from Prussia to Poland" }

- name: arithmetic 3
  kind: arithmetic
  rules: aa1914
  position: { base: opening, turn: italy }
  seat: italy
  typed: "14 IPCs to spend\nbuy 2 inf, 1 art\nRemaining: 4"
  means: "buy 2 inf, 1 art"

- name: arithmetic 4
  kind: arithmetic
  rules: aa1914
  position: { base: opening, turn: france }
  seat: france
  typed: "buy 4 inf, 3 art (12 + 12 = 24, nothing saved)"
  means: "buy 4 inf, 3 art"
