a-submerging: '"항상", "안함", "단독", "질문" 중 하나'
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
count-without-unit: '숫자 {{count}}에 딸린 유닛이 없습니다. 유닛마다 수량을 하나씩 적어 주세요: "3 보병, 1 포병".'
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
choice-ask: '라운드마다 묻기'
too-few: '{{place}}의 병력은 {{held}}뿐인데 이 줄은 {{wanted}}개를 요구합니다.'
too-many-tactics: '전투 방식을 정하는 줄은 메일 한 통에 {{limit}}개까지 쓸 수 있습니다. 앞의 줄과 겹치는 것은 빼 주세요.'
with-needs-transport: '"함께"는 화물로 수송선을 고르는 말인데 이 줄에는 수송선이 없습니다.'
no-such-cargo: '{{place}}에는 화물이 정확히 {{force}}인 수송선이 부족합니다.'
a-unit-or-place: '유닛이나 장소'
all-but: '{{force}}({{but}} 제외)'
order-garrison: '{{place}}에 주둔: {{force}}'
help-garrison: '주둔 2 보병 위치 폴란드: 그 유닛을 제자리에 둡니다. "전부"에 들어가지 않고 다른 줄로도 움직일 수 없습니다.'
told-to-stay: '다른 줄에서 {{place}}의 {{unit}} 유닛을 남겨 두었으므로 이 줄에 쓸 수가 모자랍니다.'
two-names: '"{{first}} {{second}}" 유닛은 이 게임에 없습니다. 두 종류라면 각각 수량을 적어 주세요: "1 {{first}}, 1 {{second}}".'
how-many: '"{{word}}"의 수량을 적어 주세요.'
count-or-price: '"{{word}}" 옆의 숫자가 수량인지 가격인지 알 수 없습니다. "4 보병"처럼 수량을 앞에 적어 주세요.'
unclear: '이 줄이 무엇을 명령하는지 분명하지 않습니다. 동사, 유닛, 장소를 적어 주세요: "이동 3 보병 A -> B".'
which-enemy: '"{{word}}"만으로는 {{enemies}} 중 어디인지 알 수 없습니다. 선전포고할 상대를 하나씩 적어 주세요.'
which-source: '출발지가 될 수 있는 곳이 여럿입니다: {{or places}}. 어디에서 가는지 적어 주세요.'
which-way: '{{one}} → {{other}} 이동일 수도, {{other}} → {{one}} 이동일 수도 있습니다. "에서"나 "로"를 붙여 주세요.'
each-or-all: '수량이 각 장소({{and places}})의 것인지 합계인지 알 수 없습니다. 장소마다 유닛을 따로 적어 주세요.'
reports-a-result: '이 줄은 다른 곳에서 치른 전투의 결과이므로 따르지 않았습니다. 주사위는 심판이 직접 굴립니다.'
not-this-mail: '이 줄은 이번 턴의 다른 메일에 속하는 "{{heading}}" 아래에 있어 따르지 않았습니다.'
anothers-part: '이 줄은 다른 나라({{power}})의 것인 "{{heading}}" 아래에 있어 따르지 않았습니다.'
changed-moves: '이동을 한 줄에 한 칸씩 적을 수 있고, 바다로 가거나 바다를 건너는 병력은 수송선을 탑니다. 수량 없는 영어 복수형("move tanks")은 이제 하나가 아니라 전부를 뜻합니다. 보병이 여럿 있는 곳에서 "move infantry"라고 쓰려면 수량을 적어야 합니다.'
types-only: '손실 순서에는 수량 없이 먼저 잃을 유닛부터 적습니다: "손실 포병, 보병".'
volley: '{{power}} {{force}}{{#if boost}}({{boost}}){{/if}}, {{target}} 이하 명중: {{hits}}발 명중'
