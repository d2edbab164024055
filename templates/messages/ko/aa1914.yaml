# The game's course
calendar: '{{round}}라운드: {{power}}'
task: '{{power}}의 {{round}}라운드 차례입니다. 구매, 이동, 공격 명령을 보내 주세요. 국고는 {{money}} IPC입니다.{{#if opensTheWar}} 이번 차례에는 반드시 세르비아를 공격해야 합니다.{{/if}}'
fallback: 병력은 제자리에 머물고, 구매 없이 수입만 거둡니다.
verdict: '{{josa side "이/가"}} {{round}}라운드에 전쟁에서 승리했습니다.'
seating-revolution: 러시아 혁명 옵션에서는 러시아가 전쟁에서 빠질 수 있어 최대 7명까지 참가할 수 있습니다. 옵션을 끄거나 인원을 한 명 줄여 주세요.

# Reading a line
a-share: '"먼저", "균등", "나중" 중 하나'
an-answer: '"수락" 또는 "거절"'
a-declaration: '"무제한 잠수함 작전"'
a-condition: 조건("상륙", "포격 2", "2 라운드", "1 잔존", "잠수", "방어측 잠수")
the-word-rounds: '"라운드"'
wrong-state: '{{unit}}에는 쓸 수 없는 말입니다. "반파"는 전함에만, "공선"과 "적재"는 수송선에만 씁니다.'
including-whom: '공격에 포함시킬 수 있는 나라는 중립 상태의 미국뿐입니다: "포함 미국". 적 함선은 어차피 모두 방어에 나섭니다.'
abort-form: '"상륙중지 킬"이라고 적거나, 3개 이상 남았을 때는 상륙하려면 "상륙중지 킬 미만 3"이라고 적어 주세요.'

# Orders as understood
units-from: '{{from}}의 {{force}}'
order-buy: '구매: {{force}}{{#if place}} ({{place}}에 배치){{/if}}'
order-place: '{{place}}에 배치: {{force}}'
order-move: '이동: {{load}} → {{to}}{{#if via}} ({{via}} 경유){{/if}}'
order-with-cargo: '{{move}}, 화물: {{cargo}}'
order-ship: '수송: {{loads}} → {{to}}{{#if via}} (항로: {{join via " → "}}){{/if}}'
order-load: '선적: {{load}} → {{zone}}의 {{#if carrier}}{{carrier}}{{else}}자국{{/if}} 수송선'
order-unload: '하역: {{load}} → {{to}}'
order-attack: '공격: {{place}}{{#if clauses}} ({{clauses}}){{/if}}'
clause-rounds: '{{rounds}}라운드 후 전투 중단'
clause-until: '{{#if until}}전투함이 {{until}}척 이하로 남으면 전투 중단{{else}}마지막 전투함까지 교전{{/if}}'
clause-submerge: 잠수함은 1라운드에 잠수
clause-usa: 미국 함선 포함
order-abort: '기뢰에 피격되{{#if below}}고 남은 상륙 병력이 {{below}}개 미만이{{/if}}면 {{place}} 상륙 중지'
order-pass: 이번 차례는 패스
order-declare: 무제한 잠수함 작전 선언(철회 불가)
order-in-place: '{{rule}} ({{place}} 한정)'
order-lose: '손실 순서: {{types}}, 그다음 나머지'
order-share-first: 공동 방어 시 동맹보다 먼저 피해를 받음
order-share-even: 공동 방어 시 피해를 균등하게 나눔
order-share-last: 공동 방어 시 동맹보다 나중에 피해를 받음
order-submerge-always: 방어하는 잠수함은 항상 잠수
order-submerge-never: 방어하는 잠수함은 잠수하지 않음
order-submerge-alone: 방어하는 잠수함은 전함이나 순양함이 없으면 잠수
order-submerge-ask: 방어하는 잠수함의 잠수 여부를 라운드마다 묻기
order-armistice-accept: 혁명 러시아와의 휴전 수락
order-armistice-decline: 혁명 러시아와의 휴전 거절
order-sponsor: 침공당한 중립국의 군대는 {{power}}에 맡김
order-award: 여러 나라가 차지할 수 있는 지역은 {{power}}에 양도

# Refusals: standing orders
only-germany-declares: 무제한 잠수함 작전은 독일만 선언할 수 있습니다(U1).
only-germany-treats: 휴전 여부는 독일만 결정합니다(R2).
never-fights-there: 그 유닛들은 {{place}}에서 싸울 수 없습니다. 해역에는 함선을, 지역에는 지상 유닛이나 전투기를 적어 주세요.
raises-no-army: '{{josa place "은/는"}} 소국의 수도가 아니어서 군대가 동원되지 않습니다. 중립국을 적거나 장소를 빼 주세요.'

# Refusals: buying and placing
capital-lost: '{{josa place "을/를"}} 되찾을 때까지는 아무것도 구매할 수 없습니다.'
not-yet-built: '{{josa unit "은/는"}} {{round}}라운드부터 구매할 수 있습니다.'
no-shipyard: 가동 중인 해군 기지가 없어 함선을 건조할 수 없습니다.
too-dear: '{{cost}} IPC가 드는데 {{#if spent}}국고 {{treasury}} 중 {{spent}} IPC를 앞 줄에서 써서 {{/if}}{{left}} IPC만 남아 있습니다. 구매를 줄여 주세요.'
not-bought: '이번 차례에 구매한 유닛만 배치할 수 있습니다. 이 줄의 배치: {{force}}, 아직 배치하지 않은 유닛: {{unplaced}}.'
not-a-depot: '새 지상 유닛과 전투기는 {{place}}에 배치할 수 없습니다. 가능한 곳: {{places}}.'
not-a-shipyard: '{{place}}에는 가동 중인 자국 기지가 없습니다. 새 함선을 배치할 수 있는 곳: {{places}}.'

# Refusals: moving
just-arrived: 차례를 시작할 때 {{place}}에는 자국 {{josa unit "이/가"}} 없었고, 방금 도착한 유닛은 다시 움직일 수 없습니다.
isolated: 미국은 아직 중립입니다. 구매와 함선 이동은 할 수 있지만, 병력은 워싱턴을 떠날 수 없고 공격도 할 수 없습니다.
closed: '{{josa place "은/는"}} 혁명으로 폐쇄되어 진입할 수도, 상공을 지날 수도 없습니다.'
shared-bars-allies: '{{josa place "은/는"}} 혁명 이후 러시아와 동맹국이 공유하는 지역이어서 연합국은 진입할 수 없습니다.'
america-is-neutral: 미국이 중립인 동안에는 연합국이 {{place}}에 진입할 수 없습니다.
pinned: '{{josa from "은/는"}} 교전 지역이어서, 지상 유닛은 차례 시작 때 자국이 지배했거나 자국 유닛이 있던 지역으로만 나갈 수 있습니다. {{josa to "은/는"}} 해당하지 않습니다.'
neutral-sky: 전투기는 중립인 {{place}} 상공을 지날 수 없습니다. 다른 경로나 목적지를 골라 주세요.
stopped: '{{zone}}에 적 전함이나 순양함이 있어, 잠수함이 아닌 함선은 그곳에서 멈춰야 합니다.'
canal-shut: 운하는 차례 시작 때 {{josa place "을/를"}} 지배하는 진영만 지날 수 있습니다.
route-too-long: '{{josa unit "은/는"}} 한 차례에 {{range}}칸까지 움직이는데 이 경로는 {{steps}}칸입니다.'
out-of-range: '{{josa unit "은/는"}} 한 차례에 {{range}}칸까지 움직이는데, {{from}}에서 {{to}}까지는 그보다 멉니다.'
cargo-moves-with-ship: '{{place}}의 화물은 스스로 움직이지 않습니다. 수송선을 이동시키거나 "하역" 명령을 쓰세요.'
ships-not-ashore: '{{josa place "은/는"}} 육지이고 {{josa unit "은/는"}} 해역에서 출발합니다. 함선이 있는 해역을 적어 주세요.'
going-nowhere: 출발지와 도착지가 모두 {{place}}입니다. 머무는 유닛에는 명령이 필요 없습니다.
ships-stay-at-sea: 함선은 {{place}}에 들어갈 수 없습니다. 해역으로 이동시키고 화물은 "하역" 명령으로 내리세요.
troops-need-transport: 지상 유닛과 전투기는 수송선에 타야만 {{place}}에 머물 수 있습니다. "수송"이나 "선적" 명령을 쓰세요.
one-step-only: 지상 유닛은 한 차례에 한 지역만 움직이므로 "경유"를 쓸 수 없습니다.
not-adjacent: '지상 유닛은 한 차례에 한 지역만 움직이는데 {{josa from "와/과"}} {{josa to "은/는"}} 인접하지 않습니다. {{#if neighbours}}인접 지역: {{neighbours}}.{{else}}바다로만 나갈 수 있으니 "수송" 명령을 쓰세요.{{/if}}'
too-few-to-sail: '이 줄은 {{#if (eq state "empty")}}빈 {{/if}}{{#if (eq state "loaded")}}화물을 실은 {{/if}}수송선 {{wanted}}척을 요구하는데, {{zone}}에서 움직일 수 있는 것은 {{free}}척입니다. 이미 이동했거나 하역한 수송선은 더 움직일 수 없습니다.'

# Refusals: transports
boards-from-land: 선적은 육지에서 하는데 {{josa place "은/는"}} 바다입니다. 이미 실린 화물은 수송선을 이동시킨 뒤 "하역"하세요.
not-cargo: 수송선은 지상 유닛과 전투기만 싣습니다. {{unit}}에는 따로 "이동" 명령을 내리세요.
loading-under-fire: 적 전함이나 순양함이 있는 동안에는 {{zone}}에서 선적할 수 없습니다.
not-an-ally: '{{josa power "은/는"}} 아군으로 참전 중이 아니어서 그 수송선에 탈 수 없습니다.'
no-room: '{{zone}}의 {{power}} 수송선에는 {{room}}자리가 남았는데 이 줄은 {{wanted}}개를 싣습니다. 한 척에 {{capacity}}개까지 싣고, 하역한 뒤에는 실을 수 없습니다. 우방의 수송선에 타려면 나라를 적으세요: "승선 프랑스 해역9".'
other-coast: '{{josa zone "은/는"}} {{place}}에 닿지 않습니다. 맞닿은 해역: {{zones}}.'
landlocked: '{{place}}에는 해안이 없습니다.'
too-few-at-start: 이 병력에는 아직 움직이지 않은 빈 수송선 {{needed}}척이 필요한데 {{zone}}에는 {{free}}척이 있습니다. "수송"의 항로는 수송선이 있는 해역부터 적습니다.
route-misses: 이 항로의 어느 해역도 {{place}}에 닿지 않아 병력을 실을 수 없습니다.
route-ends-short: 항로가 {{zone}}에서 끝나 화물이 {{place}}에 닿지 못합니다. 첫 해역부터 마지막 해역까지 모두 적어 주세요.
too-few-transports: 이 병력에는 한 해역에서 출발하는 빈 수송선 {{needed}}척이 필요한데, 닿을 수 있는 해역에는 많아야 {{free}}척이 있습니다. 병력을 줄이거나 해역마다 한 줄씩 적어 주세요.
no-idle-transport: 아직 움직이지 않은 빈 수송선이 없습니다. 일부만 실은 수송선이나 우방의 수송선에는 "선적" 명령을 쓰세요.
no-sea-route: 움직일 수 있는 수송선({{zones}}) 가운데 이번 차례에 {{from}}에서 싣고 {{to}}까지 갈 수 있는 것이 없습니다. 수송선은 {{range}}칸을 가고, 적대 해역에서는 멈추며 선적도 할 수 없습니다.
not-aboard: '{{zone}}에서 내릴 수 있는 화물은 {{aboard}}뿐입니다. 명령은 위에서부터 읽으므로 선적과 이동을 하역보다 먼저 적어 주세요.'
nothing-aboard: '{{zone}}에는 내릴 수 있는 자국 화물이 없습니다. 명령은 위에서부터 읽으므로 선적과 이동을 하역보다 먼저 적어 주세요.'
one-beach-only: 수송선은 한 차례에 한 지역에만 하역하는데, 이 유닛을 실은 수송선은 이미 {{place}}에 하역합니다.
ally-sails-first: 우방의 수송선에 탄 유닛은 자신의 다음 차례부터 내릴 수 있습니다.

# Refusals: battles, and the turn as a whole
no-enemy: '{{place}}에는 공격할 적이 없습니다. 이 줄을 빼 주세요.'
no-warship: '{{zone}}에 자국 전함, 순양함, 잠수함이 없고 수송선은 공격할 수 없습니다. 전투함을 그곳으로 이동시키세요.'
one-round-only: 지상전은 한 라운드로 끝나며 그 조건은 해전에만 씁니다. "공격 {{place}}"만 적어 주세요.
shared-peace: '{{josa place "은/는"}} 혁명 이후 공유 지역이어서 전투가 벌어지지 않습니다.'
nobody-to-attack-with: '{{place}}에 공격할 자국 유닛이 없습니다. "이동"이나 "수송" 명령으로 병력을 보내세요.'
no-landing: '{{place}}에 상륙하는 명령이 없어 중지할 상륙이 없습니다.'
serbia-first: 오스트리아-헝가리는 1라운드에 반드시 세르비아를 공격해야 합니다. 보병 하나면 됩니다. "이동 1 보병 부다페스트 -> 세르비아"를 추가하세요.
guns-alone: '{{place}}에 자국 보병 없이 {{force}}만 남게 됩니다. 보병 하나를 남기거나 보내든지, 이 유닛들도 함께 옮기세요.'
overland-needs-infantry: '{{place}} 상륙에 육로로 합류하는 병력({{force}})에는 상륙 실패에 대비해 보병이 하나 있어야 합니다.'
shared-needs-infantry: '{{josa place "은/는"}} 러시아와의 공유 지역이어서 아군 진영의 마지막 보병은 떠날 수 없습니다.'
needs-escort: '{{josa zone "은/는"}} 적대 해역이어서, 자국 전함이나 순양함이 그곳에서 이동을 마쳐야 수송선이 들어갈 수 있습니다.'
landing-needs-warship: '{{josa zone "은/는"}} 적대 해역입니다. 그곳에서 {{place}}에 상륙하려면 먼저 해전을 치를 자국 전투함이 있어야 합니다.'
assault-needs-escort: '{{zone}}에 적 잠수함이 있어, {{place}} 상륙전에는 그 해역에 자국 전함이나 순양함이 있어야 합니다.'

# Warnings
warn-america: 이 명령은 중립국 미국을 공격하므로 미국이 즉시 참전합니다.
warn-nothing-bought: 아무것도 구매하지 않아 {{money}} IPC가 그대로 남습니다.
warn-neutral: '{{josa place "은/는"}} 중립국입니다. 진입하면 적 편에 군대가 동원되고 전투가 벌어집니다.'
warn-no-attack: '{{josa place "은/는"}} 이미 교전 지역이어서 증원만 하게 됩니다. 싸우려면 "공격 {{place}}" 명령을 추가하세요.'
warn-walk-out: 아군 진영의 마지막 유닛이 {{josa place "을/를"}} 떠나므로 그 지역은 적에게 넘어갑니다.
warn-mines: '이 항로는 적의 기뢰 해역을 지납니다: {{zones}}.'
warn-abort: '{{josa place "은/는"}} 적대 지역도 교전 지역도 아니어서 상륙을 중지할 수 없습니다.'

# Odds
odds-mixed: 함선과 지상군은 서로 싸우지 않습니다. 전투를 하나씩 물어보세요. 상륙을 지원하는 전함은 "포격 2" 조건으로 적습니다.
odds-army-rises: 침공 시 동원되는 군대를 포함했습니다(N1).
odds-mines: 기뢰가 있는 해역이며, 승산에 기뢰는 넣지 않았습니다.
odds-wrong-conditions: '"상륙"과 "포격"은 지상전 조건이고, "라운드", "잔존", "잠수"는 해전 조건입니다.'
odds-no-warship: 공격측에는 전함, 순양함, 잠수함 중 하나가 있어야 합니다(S1).
odds-landing-too-large: 상륙 병력은 공격 병력에 포함되어야 합니다.
forecast-land: '{{place}}: {{attackers}} 대 {{defenders}}'
forecast-assault: '{{place}} 상륙전: {{attackers}} 대 {{defenders}}'
forecast-sea: '{{place}} 해전: {{attackers}} 대 {{defenders}}'
forecast-mines: '기뢰: {{force}}, 항로 {{join route " → "}}'
forecast-mine-risk: 함선마다 {{zones}}에서 기뢰에 맞을 확률은 {{percent each}}입니다. 한 척이라도 침몰할 확률은 {{percent any}}, 예상 손실은 {{num expected}}척입니다.
forecast-if-all-arrive: 보낸 병력이 모두 도착한다고 가정한 확률입니다.
forecast-default-orders: 방어측의 상시 명령은 비밀이므로 기본값을 가정했습니다.
forecast-cleared: 상륙하려면 적 전함과 순양함을 모두 격침해야 하며, 그 확률은 {{percent chance}}입니다.

# The chronicle
chronicle-opening: '1914년 여름. 사라예보에서 황태자가 쓰러지고, 최후통첩이 오가며, 군용 열차는 시간표대로 달린다. 모두가 크리스마스 전에는 집에 돌아갈 것이라 믿는다.'
chronicle-land-won:
  - '{{josa power "이/가"}} {{place}}에서 {{enemies}} 군대를 궤멸시킨다.'
  - '{{josa power "이/가"}} {{place}} 전선을 돌파한다. 수비대는 흔적도 남지 않는다.'
  - '{{place}}의 방어선이 무너진다. {{josa power "이/가"}} {{enemies}} 군대를 전장에서 쓸어 낸다.'
chronicle-land-held:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 공격하지만 철조망 앞에서 전멸한다.'
  - '{{enemies}} 군대가 {{josa place "을/를"}} 지켜 낸다. {{josa power "이/가"}} 보낸 병사는 아무도 돌아오지 못한다.'
  - '{{josa power "이/가"}} {{place}}에 던진 군대를 모조리 잃는다. 전황 발표는 값진 경험을 얻었다고만 전한다.'
chronicle-land-mutual:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 공격하고 양군이 모두 전멸한다. 전장에는 까마귀만 남는다.'
  - '{{place}}에서 {{power}} 군대와 {{enemies}} 군대가 마지막 한 사람까지 함께 쓰러진다.'
chronicle-invasion:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 침공한다. {{enemies}} 군대가 버티고, 양측은 참호를 판다.'
  - '{{josa power "이/가"}} 단기전을 기대하며 {{into place}} 진군한다. 수비대의 생각은 다르다.'
  - '{{place}}에 새 전선이 열린다. {{josa power "이/가"}} {{enemies}} 군대와 맞부딪친다.'
chronicle-trenches:
  - '{{josa power "이/가"}} {{place}}에서 참호를 박차고 나선다. 저녁이 되자 전선은 제자리다.'
  - '{{josa power "이/가"}} {{place}}에서 공세를 재개하지만 {{enemies}} 군대가 버틴다.'
  - '{{power}}의 포성이 다시 {{josa place "을/를"}} 뒤흔든다. 참모부는 다음번에는 돌파하겠다고 장담한다.'
  - '{{place}}에서 격전이 벌어진다. {{josa power "은/는"}} 진흙탕 몇 미터를 얻는다.'
chronicle-from-the-sea:
  - 공격은 바다에서 온다. {{story}}
  - 새벽녘 상륙정이 해변에 닿는다. {{story}}
chronicle-sea-won:
  - '{{josa power "이/가"}} {{zone}}에서 {{enemies}} 함대를 수장시킨다.'
  - '{{zone}}에서 함대가 맞붙고, {{power}}의 함대만 살아남는다.'
chronicle-sea-held:
  - '{{josa power "이/가"}} {{zone}}에서 결전을 걸었다가 전투함을 모두 잃는다.'
  - '{{enemies}} 함대가 {{zone}}에서 {{josa power "을/를"}} 물리친다. 해군성은 날씨를 탓한다.'
chronicle-sea-mutual:
  - '{{josa power "이/가"}} {{zone}}에서 해전을 벌이고 양 함대가 모두 가라앉는다. 양측 모두 승리를 주장한다.'
  - '{{josa power "이/가"}} {{enemies}} 함대를 공격한 뒤 {{zone}}에는 떠 있는 배가 없다.'
chronicle-sea-undecided:
  - '{{josa power "이/가"}} {{zone}}에서 {{enemies}} 함대와 포화를 주고받지만 승부는 나지 않는다.'
  - '{{zone}}의 교전이 끝난 뒤에도 {{power}} 함대와 적은 서로를 노려보고 있다.'
chronicle-convoy-sunk:
  - '{{josa power "이/가"}} {{zone}}에서 호위 없는 {{enemies}} 수송선을 붙잡아 느긋하게 격침한다.'
  - 호위 없는 선단이 {{zone}}에서 {{power}}의 전투함과 마주친다. 오래 걸리지 않는다.
chronicle-mined:
  - '{{josa power "이/가"}} {{zone}}의 기뢰에 배를 잃는다!'
  - '{{power}} 함대가 {{zone}}의 기뢰밭을 몸으로 찾아낸다!'
chronicle-mine-damage: '{{power}}의 전함이 {{zone}}에서 기뢰에 맞고도 절뚝이며 나아간다.'
chronicle-landing-failed: '{{place}}에 상륙하려던 {{power}}의 병력은 배에 남아 해안만 바라본다.'
chronicle-u-boats:
  - 독일 잠수함이 {{power}}의 상선을 사냥한다.
  - 보험료가 또 오른다. 유보트가 {{power}}의 무역로를 노리고 있다.
chronicle-victory: 포성이 멎는다. {{josa side "이/가"}} 대전쟁에서 승리했다!
chronicle-revolution: 러시아에 혁명이 일어난다! 차르는 물러나고 병사들은 고향으로 돌아가며, 새 정부는 전쟁에서 손을 뗀다.
chronicle-armistice-declined: 혁명 직전의 러시아가 휴전을 청한다. 베를린은 거절하고 동부 전선의 전쟁은 계속된다.
chronicle-america-attacked: 공격을 받은 미국이 연합국 편으로 참전한다!
chronicle-america-submarines: 여객선이 또 가라앉자 더는 참지 못한 미국이 연합국 편으로 참전한다!
chronicle-america-declared: 이제 워싱턴에서 중립을 말하는 사람은 없다. 미국은 전쟁 중이다!
chronicle-america-time: 오랜 숙고 끝에 미국이 연합국 편으로 참전한다!
chronicle-submarine-warfare: 독일이 무제한 잠수함 작전을 선언한다. 이제 대서양에서는 어떤 국기도 안전하지 않다.
chronicle-interned: '{{place}}에 남아 있던 {{power}}의 병력이 무장 해제되어 억류된다.'
chronicle-minor-joins:
  - '{{josa place "이/가"}} 참전해 군대를 {{sponsor}}에 맡긴다.'
  - '{{josa place "이/가"}} 마침내 {{sponsor}}의 깃발 아래 동원령을 내린다.'
chronicle-minor-resists:
  - '{{josa place "이/가"}} 침략에 맞서 군대를 일으키고 {{josa sponsor "이/가"}} 지휘를 맡는다.'
  - '{{josa place "이/가"}} {{sponsor}}의 지원을 업고 무기를 든다.'
chronicle-capital-falls:
  - '{{place}} 함락! {{josa power "이/가"}} 개선 행진을 벌이고 {{loser}} 정부는 짐을 싼다.'
  - '{{place}}에 {{power}}의 깃발이 오른다! {{josa loser "은/는"}} 수도와 국고를 잃는다.'
chronicle-capital-freed: '{{place}} 해방! {{power}} 정부가 돌아와 한 번도 의심한 적 없다고 말한다.'
chronicle-no-mans-land: '{{josa places "은/는"}} 이제 주인 없는 땅이다.'
chronicle-passes:
  - '{{josa power "이/가"}} {{josa places "을/를"}} 차지한다.'
  - '{{places}}에 {{power}}의 깃발이 오른다.'
chronicle-restored: '{{josa power "이/가"}} 우방 덕분에 {{josa places "을/를"}} 되찾는다.'
chronicle-occupied:
  - '{{josa power "이/가"}} 총 한 발 쏘지 않고 {{josa places "을/를"}} 점령한다.'
  - '{{power}} 군대가 {{places}}에 들어서지만 싸울 상대가 없다.'
  - '{{josa power "이/가"}} 아무 저항 없이 {{josa places "을/를"}} 손에 넣는다.'
chronicle-abandoned: 적이 전선을 정리하며 {{josa places "을/를"}} {{power}}에 내준다.
chronicle-reinforced:
  - '{{josa power "이/가"}} {{places}}의 참호에 새 병력을 보낸다.'
  - '{{power}}의 증원군이 {{places}} 전선에 도착한다.'
chronicle-disembarked:
  - '{{power}}의 수송선이 {{places}}에 병력을 내린다.'
  - 뱃멀미에 지친 {{power}} 병사들이 {{places}}에 내린다.
chronicle-silent: '{{power}} 사령부에서 아무 명령도 내려오지 않는다. 군대는 기다리고 세금은 걷힌다.'
chronicle-quiet:
  - '{{josa power "이/가"}} 힘을 모은다. 전선 이상 없다.'
  - '{{josa power "은/는"}} 신병을 훈련하고 지도를 들여다본다.'
  - '{{power}}의 전황 발표에는 특기할 사항이 없다.'

# Notes, money and what became of each order
note-repaired: '{{power}}, {{zone}}에서 수리: {{force}} (P2).'
note-mobilised: '{{place}}에서 {{power}} 소속으로 동원: {{force}} (N1).'
note-placed: '{{power}}, {{place}}에 배치: {{force}}.'
note-regrouped: '{{place}}에 {{power}}의 보병이 없어 {{force}}기가 보병으로 바뀝니다(P6, X8).'
note-refunded: '{{zone}}의 기지를 잃어, 그곳에 주문한 함선 대금 {{amount}} IPC를 돌려받습니다(P4).'
note-plundered: '{{josa power "이/가"}} {{loser}}의 국고 {{amount}} IPC를 차지합니다. {{josa loser "은/는"}} 수도를 되찾을 때까지 구매도 수입도 없습니다(K1).'
note-revolution: 러시아는 더 이상 차례를 갖지 않습니다. 러시아가 지배하던 본토는 폐쇄되고 교전 지역은 공유 지역이 됩니다. 그곳의 연합국 유닛은 다음 차례에 떠나야 합니다(R3~R7).
money-forfeit: '{{power}}의 몰수된 구매 대금'
money-u-boats: 잠수함 피해
fate-mishaps: '{{join mishaps " "}}'
fate-mined: '기뢰에 침몰: {{force}} (M2).'
fate-drowned: '수송선과 함께 침몰: {{force}} (T1).'
fate-left-ashore: '수송선이 오는 길에 침몰해 육지에 남음: {{force}} (M3).'
fate-called-off: '기뢰 피격으로 상륙 중지. 승선 중: {{force}} (M4).'
fate-blockaded: '적 함대가 해역을 지켜 냄. 승선 중: {{force}} (X1).'
fate-stalked: '호위함을 모두 잃고 적 잠수함이 남음. 승선 중: {{force}} (X2).'
fate-no-infantry: '자국 보병이 도착하지 못함. 승선 중: {{force}} (X8).'
fate-turned-back: '자국 보병이 없어 귀환: {{force}} (X8).'
fate-no-battle: 싸울 병력이 도착하지 못해 전투가 없었음.
fate-not-needed: 필요 없었음.
fate-refunded: '기지를 잃어 환불: {{force}} (P4).'
fate-redirected: '지역을 잃어 수도에 대신 배치: {{force}} (P3).'
fate-forfeited: '수도 함락으로 몰수: {{force}} (K2).'

# Battle logs
log-won: '{{place}}: {{power}} 승리'
log-held: '{{place}}: {{power}}의 공격 실패'
log-mutual: '{{place}}: 양측 전멸'
log-undecided: '{{place}}: {{power}}의 공격, 양측 잔존'
log-attack: '공격: {{power}} {{force}}'
log-defence: '방어: {{power}} {{force}}'
log-beach: 상륙
log-landed: '상륙 병력: {{force}}'
log-air: 항공전 {{round}}라운드
log-ground: 지상전
log-round: '{{round}}라운드'
log-outcome: 생존 병력
log-sky-attack: 공격측이 제공권 장악
log-sky-defence: 방어측이 제공권 장악
boost-support: 포병 지원
boost-supremacy: 제공권
log-absorbed: 공격측 전차가 명중 {{hits}}발을 상쇄
log-loses: '{{power}} 손실: {{force}}'
log-no-losses: 손실 없음
log-left: '{{power}}: {{force}}'
log-nobody-left: 생존자 없음
log-damaged: '{{power}} 반파: {{force}}'
log-submerged: '잠수해 전투 이탈: {{power}} {{force}}'
log-helpless: '호위가 없어 주사위 없이 격침: {{power}} {{force}}'
log-drowned: '수송선과 함께 침몰: {{power}} {{force}}'
log-broke-off: 양측이 해역에 남은 채 전투 종료
log-mines: '{{zone}}, {{power}}의 기뢰: {{hits}}발 명중'
log-mine-dice: '진입: {{force}}, 눈이 {{target}}이면 명중'
log-raid: 잠수함 작전으로 {{power}} {{amount}} IPC 손실
log-zone: '{{zone}}'

# The balance sheet, the standings and the map
sheet-depots: 새 병력 배치 지역
sheet-shipyards: 새 함선 배치 해역
sheet-nobody: 없음
sheet-contested: '{{place}}(교전 중)'
survey-mines: '{{powers}}의 기뢰'
survey-base: '해군 기지({{zone}}{{#unless works}}, 사용 불가{{/unless}})'
survey-contested: 교전 중
survey-closed: 진입 금지
survey-shared: 러시아와 공동 점유
survey-colony: '{{place}}의 식민지'
survey-aligned: '{{power}} 편'
survey-neutral: 중립
survey-would-raise: '동원 시 {{force}}'
sheet-from-round: '{{round}}라운드부터'
standings-capitals: 함락되었거나 교전 중인 수도
map-legend: 보병 + 기타 유닛, 바다에서는 전투함 + 수송선

# For a newcomer
primer-side: 당신은 {{side}}의 {{josa power "을/를"}} 이끕니다. 같은 편은 {{allies}}입니다. 여덟 나라가 차례로 움직이며, 한 차례의 명령은 메일 한 통에 한 줄씩 적습니다.
primer-goal-central: 라운드가 끝날 때 런던이나 파리를 포함해 연합국 수도 두 곳을 지배하면 승리합니다.
primer-goal-allies: 오스만 제국의 차례가 끝날 때 베를린과 함께 비엔나나 이스탄불을 지배하면 승리합니다.
primer-turn: '"구매 3 보병, 1 포병"처럼 적어 유닛을 삽니다. 새 병력은 차례가 끝날 때 {{capital}}에 배치되고, 그때 지배 중인 지역에서 수입도 들어옵니다. 이동은 "이동 6 보병, 2 포병 A -> B"처럼 적습니다. 지상 유닛은 한 차례에 한 지역을 가며, 포병·전차·전투기가 있는 곳에는 반드시 자국 보병이 있어야 합니다.'
primer-battle: 적이 지키는 지역에 들어가면 한 라운드의 전투가 벌어집니다. 유닛마다 주사위를 하나 굴리며, 보병은 공격 시 2 이하(포병 지원을 받으면 3 이하), 방어 시 3 이하에 명중합니다. 양측이 모두 살아남으면 교전 지역이 되어 수입이 나지 않고, 이후에는 "공격"과 지역 이름을 적어야만 전투가 벌어집니다.
primer-austria: '1라운드에는 반드시 세르비아를 공격해야 합니다. 흔한 첫 수는 "구매 6 보병, 2 포병"과 "이동 12 보병, 2 포병 부다페스트 -> 세르비아" 두 줄입니다.'
primer-germany: 언제든 "선언 무제한 잠수함 작전"이라고 적을 수 있습니다. 그러면 해역 2, 7, 8의 잠수함이 영국과 미국의 수입을 깎지만, 미국이 일찍 참전할 수도 있습니다.
primer-britain: '병력은 수송선 한 척에 둘씩 바다를 건넙니다: "수송 2 보병 런던 -> 피카르디". 인도에서도 병력을 모을 수 있습니다: "구매 3 보병 위치 인도".'
primer-usa: '먼저 도발당하지 않는 한 4라운드 자기 차례까지는 중립입니다. 그동안 구매와 함선 이동은 할 수 있지만 병력은 워싱턴에 머뭅니다. 수송선을 마련해 두세요: "구매 2 수송선".'
primer-credits: Axis & Allies 1914는 래리 해리스가 디자인하고 Wizards of the Coast가 펴낸 게임입니다. 이 심판 프로그램은 비공식입니다.
tap-buy-here: '구매해서 여기에 배치'
tap-abort: '기뢰 피격 시 상륙 중지'
tap-share: '{{#if isHere}}이곳에서 {{/if}}동맹과 손실 분담'
tap-sponsor: '{{#if isHere}}이{{else}}침공당한{{/if}} 중립국 군대를 받을 나라'
tap-award: '{{#if isHere}}이{{else}}함께 점령한{{/if}} 지역을 받을 나라'
tap-armistice: '러시아와의 휴전'
pick-answer: '어떻게 답합니까?'
pick-tactics: '어떻게 싸웁니까?'
choice-to-the-end: '끝까지'
choice-rounds: '정한 라운드 동안'
choice-until: '군함이 정한 수만큼 남을 때까지'
choice-any-hit: '한 번이라도 맞으면'
choice-too-few: '남은 유닛이 정한 수보다 적으면'
help-buy: '구매 4 보병, 2 포병 [위치 인도]: 유닛을 사며, 차례가 끝날 때 배치됩니다. 유닛은 보병, 포병, 전차, 전투기, 전함, 순양함, 잠수함, 수송선입니다.'
help-place: '배치 1 수송선 위치 해역8: 새 유닛을 수도나 첫 기지가 아닌 곳에 둡니다.'
help-move: '이동 6 보병, 2 포병 티롤 -> 베네치아 [경유 …]: 지상 유닛, 전투기, 함선을 움직입니다. "전부"는 그곳에서 아직 움직이지 않은 모든 유닛입니다.'
help-ship: '수송 2 보병 캐나다 -> 피카르디 [경유 해역2 해역7 해역8]: 자국의 빈 수송선으로 싣고, 항해하고, 내립니다. 목적지가 해역이면 화물은 배에 남습니다.'
help-load: '선적 2 보병 피카르디 승선 [영국] 해역8: 자국이나 동맹의 수송선에 탑니다.'
help-unload: '하역 전부 해역15 -> 브레스트: 화물을 내립니다.'
help-attack: '공격 우크라이나: 교전 지역이나 해역에서 싸웁니다. 해전에는 "2 라운드", "1 잔존", "잠수", "포함 미국"을 덧붙일 수 있습니다.'
help-abort: '상륙중지 킬 [미만 3]: 기뢰에 맞으면 상륙을 중지합니다.'
help-pass: '패스: 수입만 거두고 차례를 넘깁니다.'
help-lose: '손실 포병, 보병 [위치 베네치아]: 어느 유닛부터 잃을지 정하는 상시 명령입니다.'
help-share: '분담 먼저 [위치 벨기에]: 공동 방어에서 피해를 먼저, 균등, 나중 중 어떻게 받을지 정하는 상시 명령입니다.'
help-sponsor: '후원 영국 [위치 스웨덴]: 침공당한 중립국의 군대를 누가 맡을지 정하는 상시 명령입니다.'
help-award: '양도 오스트리아 [위치 폴란드]: 여러 동맹 중 누가 지역을 차지할지 정하는 상시 명령입니다.'
help-submerge: '잠수 단독 [위치 해역7]: 방어하는 잠수함이 항상, 안함, 단독 중 언제 잠수할지 정하는 상시 명령입니다. "잠수 질문"이면 라운드마다 묻습니다.'
help-armistice: '휴전 거절: 러시아 혁명 옵션이 있을 때 독일이 미리 정해 두는 답입니다.'
help-declare: '선언 무제한 잠수함 작전: 독일만 언제든 할 수 있고 철회할 수 없습니다.'

# For the web pages
game-name: Axis & Allies 1914
game-blurb: 여덟 열강의 제1차 세계대전. 구매하고 이동하고 주사위로 싸웁니다. 첫 게임으로 좋습니다.

# What revision 2 changed
changed-minors: 기타 국가는 부대가 들어오는 즉시 군대를 동원합니다. 따라서 이제 그 포병이 상륙 부대에 선제 포격을 하고, 전함도 그 군대를 포격합니다 (N1).
changed-ask: '이제 해전 도중에 결정을 내릴 수 있습니다. 공격과 함께 "질문 위치"와 해역을 적으면 라운드가 끝날 때마다 묻고, 상시 명령 "잠수 질문"을 내리면 라운드마다 방어 잠수함의 잠수 여부를 묻습니다 (Q18, Q19). 이 명령이 없으면 아무에게도 묻지 않습니다.'

# Questions at sea
ask-at-sea-only: 지상전은 한 라운드로 끝나므로 물을 것이 없습니다. "질문"은 해전에만 씁니다.
no-sea-battle: '이 명령들로는 {{place}}에서 해전이 벌어지지 않습니다. "공격 {{place}}" 줄을 넣거나 이 줄을 빼 주세요.'
retreat-moves-nothing: 전투를 중단한 함선은 그 자리에 남습니다. "후퇴"라고만 답해 주세요.
retreat-unasked: '"후퇴"는 해전 중의 질문에 대한 답인데, 지금은 받은 질문이 없습니다. 부대를 물리려면 "이동 3 보병 A -> B"처럼 이동하고, 해전을 제한하려면 "공격 해역7 2 라운드"라고 적어 주세요.'
submerge-unasked: '방어 잠수함이 언제 잠수할지 "잠수 항상", "안함", "단독", "질문" 중에서 적어 주세요. 공격할 때는 "공격 해역7 잠수"라고 적습니다.'
no-submarine: '{{zone}} 전투에 남은 자국 잠수함이 없습니다.'
order-break-off: 전투를 중단하고 해역에 남음
order-stay-up: 이번 라운드에 잠수함도 싸움
choice-ask: '라운드마다 묻기'
if-one-round: 한 라운드 더 싸우면
retreat-in-place: 양측 함대가 해역에 남습니다.
retreat-no-landing: 양측 함대가 해역에 남고, 상륙 부대는 배에 남습니다 (X1).
chronicle-sea-open: '{{josa power "이/가"}} {{zone}}에서 {{enemies}} 함대와 한창 교전 중이다.'
log-open: '{{place}}: 질문으로 멈춘 전투'
fate-under-way: 질문으로 차례가 멈췄을 때 진행 중이었습니다.
note-still-aboard: '상륙하지 못하고 배에 남음: {{force}}.'
note-turned-back: '아군 보병이 없어 되돌아감: {{force}} (X8).'
primer-ask: '해전은 끝까지 진행됩니다. "공격 해역7 2 라운드"처럼 제한을 두거나, "질문 위치 해역7"을 덧붙여 라운드마다 결정할 수도 있습니다.'
help-continue: '계속 [항상]: 해전 중의 질문에 대한 답입니다. 한 라운드 더 싸우며, "항상"을 붙이면 더 묻지 않습니다.'
help-retreat: '후퇴: 해전 중의 질문에 대한 답입니다. 전투를 중단하며 함선은 움직이지 않습니다.'
