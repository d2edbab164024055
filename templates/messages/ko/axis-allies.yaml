a-submerging: '"항상", "안함", "단독" 중 하나'
all-of: '{{unit}} 전부'
all-units: 전 병력
already-moved: '{{place}}의 {{held}} 중 {{moved}}개는 {{lines}}번 줄에서 이미 움직였습니다. {{left}}개가 남았는데 이 줄은 {{wanted}}개를 요구합니다.'
broken-route: '{{josa from "와/과"}} {{josa to "은/는"}} 맞닿아 있지 않습니다. "경유" 뒤에 지나는 곳을 순서대로 모두 적어 주세요.'
calendar-over: '{{round}}라운드: 종전'
column-affordable: 최대
column-income: 수입
column-owner: 소유국
column-place: 위치
column-power: 국가
column-price: 가격
column-strength: 공/방
column-treasury: 국고
column-unit: 유닛
column-units: 유닛
count-without-unit: '숫자 {{count}} 뒤에 유닛이 없습니다. 수량은 유닛 앞에 적어 주세요: "3 보병, 1 포병".'
fate-done: 실행됨.
half-a-journey: '장소가 하나뿐입니다. 출발지와 도착지를 모두 적어 주세요: "A -> B".'
money-bought: '구매: {{force}}'
money-lost: 수도 함락으로 상실
money-refund: '환불: {{force}}'
money-seized: '{{power}}의 국고'
none-there: '{{place}}에는 자국 {{josa unit "이/가"}} 없습니다. 이번 차례에 구매한 유닛은 차례가 끝날 때 배치됩니다.'
not-a-territory: '{{josa place "은/는"}} 바다입니다. 여기에는 육지 지역을 적어야 합니다.'
not-a-zone: '{{josa place "은/는"}} 육지입니다. 여기에는 해역을 적어야 합니다.'
note-turn-order: '차례 순서: {{powers}}.'
nothing-to-move: '{{place}}에는 아직 움직일 수 있는 자국 유닛이 없습니다.'
odds-too-large: 전투 규모가 너무 커서 확률을 계산할 수 없습니다.
odds-assumes: 지정한 유닛만 공격하고, 방어 측은 기본 순서로 손실을 입는다고 가정했습니다.
plain-counts-only: 여기에는 "3 보병, 1 포병"처럼 수량과 유닛을 적어 주세요. "전부", "반파", "공선", "적재"는 이동 명령에만 씁니다.
request-damaged: '{{force}}(반파)'
request-empty: '{{force}}(공선)'
request-loaded: '{{force}}(적재)'
seating: 이 시나리오의 인원은 {{or counts}}명입니다.
sheet-aboard: '{{place}}(승선 중)'
sheet-forces: 병력
sheet-in-hand: 보유 IPC
sheet-income: 현재 기준 수입
sheet-nowhere: 없음
sheet-prices: 구매 가능 유닛
sheet-treasury: 국고
standings-measure: 수입(IPC)
standings-powers: 열강 현황
survey-value: '{{ipc}} IPC'
survey-original: '원래 소유국 {{power}}'
survey-passage: '{{beyond}} 방면 통로는 {{keys}}에서 통제'
survey-cargo: '{{#if host}}{{host}} 수송선에 {{/if}}승선: {{#if (eq count 1)}}{{force}}{{else}}({{force}}) × {{count}}{{/if}}'
group-standing: '상시 명령'
group-battle: '전투'
tap-move: '이동'
tap-ship: '해상 수송'
tap-load: '{{#if carrier}}{{carrier}} {{/if}}수송선에 선적'
tap-unload: '하역'
tap-buy: '구매'
tap-place: '새 유닛을 여기에 배치'
tap-attack: '공격'
tap-losses: '{{#if isHere}}이곳의 {{/if}}손실 순서'
tap-submerge: '{{#if isHere}}이곳에서 {{/if}}방어 시 잠수'
pick-purchase: '{{money}} IPC 안에서 무엇을 고릅니까?'
pick-losses: '무엇을 먼저 잃습니까? 순서대로 고르세요.'
pick-power: '어느 나라입니까?'
pick-way: '어느 경로로 갑니까?'
pick-when: '언제입니까?'
way: '{{#if via}}{{join via " → "}}{{else}}최단 경로{{/if}}'
choice-always: '항상'
choice-never: '안 함'
choice-alone: '단독일 때'
too-few: '{{place}}의 병력은 {{held}}뿐인데 이 줄은 {{wanted}}개를 요구합니다.'
too-many-tactics: '전투 방식을 정하는 줄은 메일 한 통에 {{limit}}개까지 쓸 수 있습니다. 앞의 줄과 겹치는 것은 빼 주세요.'
types-only: '손실 순서에는 수량 없이 먼저 잃을 유닛부터 적습니다: "손실 포병, 보병".'
volley: '{{power}} {{force}}{{#if boost}}({{boost}}){{/if}}, {{target}} 이하 명중: {{hits}}발 명중'
