# Names
army: '{{power}}-{{number}}'
stage-decisions: 결정 단계
stage-council: 의회 단계
stage-actions: 행동 단계
stage-over: 게임 종료
calendar: '게임 턴 {{turn}}: {{stage}}'
road: 도로
temple: 신전
port: 항구
post: 교역소
games: 경기 대회
work-at: '{{place}}의 {{work}}'
vote-yes: 찬성
vote-no: 반대
vote-abstain: 기권
motion-army: '{{place}}에 {{josa family "이/가"}} 지휘하는 군대 창설'
motion-commander: '{{army}}의 지휘권을 {{family}}에 이양'
motion-levy: '{{places}}에서 민병 징집'
motion-governor: '{{josa family "을/를"}} {{place}} 총독으로 임명'
motion-ruler: '{{josa family "을/를"}} 통치 가문으로 추대'
motion-freedom: 자유도 {{step}} {{#if rises}}인상{{else}}인하{{/if}}
agenda-item: '{{number}}번. {{motion}} ({{family}} 발의)'
motion-number: '{{number}}번{{#if motion}}({{motion}}){{/if}}'

# The chronicle
news-opening: '{{josa (and powers) "이/가"}} 세상을 나누어 가졌으나 제 몫에 만족하는 나라는 없다. 수도마다 명문가들이 나라에 충성을 맹세하며 서로를 곁눈질한다.'
news-quiet:
  - 온 세상이 조용하다. 사관은 붓이나 다듬는다.
  - 기록할 만한 일이 없었으니 백성에게는 다행이다.
  - 명문가들은 남이 먼저 실수하기를 기다리며 때를 엿본다.
news-councils:
  - '{{powers}}에서 의회가 소집된다. 연설가들이 목을 가다듬는다.'
  - 전령들이 {{powers}}의 귀족을 의회로 부른다.
  - 안건이 올라왔다. 이제 {{powers}} 의회의 차례다.
news-guards:
  - '{{josa (and families) "이/가"}} 친위대를 꾸린다. 물론 오로지 나라를 지키기 위해서란다.'
  - '{{josa (and families) "이/가"}} 친위대를 두자 동료 의원들이 눈에 띄게 공손해진다.'
  - 젊은 귀족들이 {{and families}}의 친위대에 들어가 무기를 든다.
news-paid:
  - '{{josa family "이/가"}} {{payee}}에 {{amount}}달란트를 건넨다. 순수한 우정이라고 한다.'
  - '{{josa payee "이/가"}} {{family}}에게서 {{amount}}달란트를 받는다. 표결과는 무관하다고 한다.'
news-paid-abroad:
  - '{{josa family "이/가"}} 나라 밖의 {{payee}}에 {{amount}}달란트를 보낸다. 저잣거리에서는 그 까닭을 수군거린다.'
  - '{{josa payee "이/가"}} {{family}}의 {{amount}}달란트를 받는다. 남의 나라 은도 소리는 똑같이 맑다.'
news-annexed:
  - '{{josa power "이/가"}} {{josa place "을/를"}} 병합한다. 군대를 뒤따라 세리들이 들어온다.'
  - '{{josa place "이/가"}} {{power}}의 땅이 된다. 주민들은 통보를 받는다.'
  - '{{josa power "이/가"}} {{josa place "을/를"}} 병합하고 그날로 경계석을 옮긴다.'
news-sphered:
  - '{{josa place "이/가"}} {{power}}의 세력권에 들어가 영원한 우정을 맹세한다.'
  - '{{josa power "이/가"}} {{josa place "을/를"}} 보호 아래 둔다. 사양할 기회는 없었다.'
news-capital-moved: '{{josa power "이/가"}} 수도를 잃었다! 조정과 국고가 {{into place}} 옮겨 간다.'
news-power-fell: '{{josa power "이/가"}} 마지막 속주를 잃고 지도에서 사라진다! 명문가들은 망명길에 오른다.'
news-auction:
  - 용병이 경매에 나온다.{{#if buyers}} {{josa (and buyers) "이/가"}} 데려간다.{{/if}}{{#if outbid}} {{josa (and outbid) "은/는"}} 빈손으로 돌아간다.{{/if}}
  - 용병 시장이 붐빈다.{{#if buyers}} {{josa (and buyers) "이/가"}} 돈주머니를 연다.{{/if}}{{#if outbid}} {{josa (and outbid) "은/는"}} 값을 아끼다 놓친다.{{/if}}
news-no-auction:
  - 고용주를 기다리던 용병들이 태평성대를 욕하며 흩어진다.
  - 용병을 찾는 이가 없다. 주막에는 외상만 쌓인다.
news-vetoed: '{{power}} 의회가 발칵 뒤집혔다! {{josa proposer "이/가"}} "{{motion}}" 안건을 냈으나 {{remark}}.'
news-coup-fails:
  - '{{josa family "이/가"}} {{power}}의 권좌를 노렸으나 의회는 시큰둥하다.'
  - '{{power}} 의회가 {{family}}의 집권을 물리친다. 통치 가문은 이 일을 잊지 않을 것이다.'
news-ruler:
  - 정권이 바뀌었다! 이제 {{josa family "이/가"}} {{josa power "을/를"}} 다스린다.
  - '{{power}} 의회가 {{family}}에 권력을 맡긴다. 옛 통치자에게는 수고했다는 인사가 돌아간다.'
news-freedom-up:
  - '{{power}} 의회가 시민의 권리를 넓힌다. 재무관들은 한숨을 쉰다.'
  - '{{josa power "이/가"}} 새 자유를 베푼다. 자유민은 세금은 덜 내도 싸움은 잘한다.'
news-freedom-down:
  - '{{power}} 의회가 시민을 위한다며 자유를 줄인다.'
  - '{{josa power "이/가"}} 기강을 잡는다. 자유는 줄고 세금은 는다.'
news-commander:
  - '{{power}} 의회가 {{army}}의 지휘권을 {{family}}에 넘긴다. 전임 사령관은 물러나 회고록을 쓴다.'
  - '{{josa family "이/가"}} {{josa army "을/를"}} 넘겨받는다. 병사들은 새 이름을 외운다.'
news-army:
  - '{{josa power "이/가"}} {{at place}} 새 군대를 일으킨다. 지휘는 {{josa family "이/가"}} 맡는다.'
  - '{{place}}에 {{power}}의 새 군기가 오른다. 선두에는 {{josa family "이/가"}} 선다.'
  - '{{josa family "이/가"}} {{power}} 의회로부터 군대를 받는다. 아직 {{place}}의 한 부대뿐이지만 포부는 크다.'
news-governor:
  - '{{josa family "이/가"}} {{place}} 총독이 되자마자 세수부터 묻는다.'
  - '{{power}} 의회가 {{josa place "을/를"}} {{family}}에 맡긴다.'
  - '{{place}} 주민들이 {{family}}의 새 총독을 맞으며 귀중품을 감춘다.'
news-levied:
  - '{{josa power "이/가"}} {{places}}에서 민병을 징집한다. 농부들은 마지못해 쟁기 대신 창을 든다.'
  - '{{power}}의 징집관들이 {{josa (and places) "을/를"}} 돈다.'
news-marched:
  - '{{josa army "이/가"}} {{outOf from}} {{into to}} 행군한다.'
  - '{{josa family "이/가"}} {{josa army "을/를"}} 이끌고 {{outOf from}} {{into to}} 향한다.'
  - '{{josa army "이/가"}} {{josa from "을/를"}} 떠나 {{to}}에 진을 친다.'
news-sailed:
  - '{{josa army "이/가"}} 배에 올라 무사히 {{to}}에 닿는다.'
  - '{{josa family "이/가"}} {{josa army "을/를"}} {{outOf from}} {{into to}} 실어 나른다. 피해는 뱃멀미뿐이다.'
news-attack-wins:
  - '{{josa family "이/가"}} {{josa army "을/를"}} 이끌고 {{place}}에 {{#if landing}}상륙해{{else}}쳐들어가{{/if}} {{josa enemy "을/를"}} 무찌른다. {{aftermath}}'
  - '{{at place}} 전투가 벌어졌다! {{josa army "이/가"}} {{josa enemy "을/를"}} 깨뜨리고, {{josa enemyFamily "은/는"}} 날씨를 탓한다. {{aftermath}}'
  - '{{josa enemy "이/가"}} {{josa place "을/를"}} 지키지 못한다. 싸움터는 {{family}}의 {{army}} 차지가 된다. {{aftermath}}'
news-attack-fails:
  - '{{josa army "이/가"}} {{place}}에 {{#if landing}}상륙하지만{{else}}쳐들어가지만{{/if}} {{josa enemy "이/가"}} 물리친다. {{aftermath}}'
  - '{{josa family "이/가"}} 영광을 찾아 {{into place}} 갔다가 {{josa enemy "을/를"}} 만나 패한다. {{aftermath}}'
  - '{{josa enemyFamily "이/가"}} {{army}}의 공세에 맞서 {{josa place "을/를"}} 지켜 낸다. {{aftermath}}'
news-natives-beaten:
  - '{{josa army "이/가"}} {{place}}에 {{#if landing}}상륙해{{else}}쳐들어가{{/if}} {{#if tribe}}그곳 부족을{{else}}현지 군대를{{/if}} 무찌른다.'
  - '{{josa family "이/가"}} {{place}}의 {{#if tribe}}야만족을{{else}}수비군을{{/if}} 흩어 버린다. 의회에 올린 보고에는 적의 수가 세 배로 적혀 있다.'
  - '{{place}}의 {{#if tribe}}부족들이{{else}}시민들이{{/if}} {{army}}에 맞섰으나 헛일이었다. {{josa family "이/가"}} 승리를 자축한다.'
news-natives-hold:
  - '{{place}}의 {{#if tribe}}부족들이{{else}}시민들이{{/if}} {{josa army "을/를"}} 물리친다! {{aftermath}}'
  - '{{josa family "은/는"}} {{place}} 원정이 산책이나 다름없다고 했으나 {{josa army "은/는"}} 패하고 만다. {{aftermath}}'
news-retreat:
  - 살아남은 자들은 {{into place}} 물러난다.
  - 패잔병은 {{into place}} 퇴각한다.
news-no-retreat:
  - 패한 쪽은 아무도 살아 돌아가지 못한다.
  - 패한 군대는 흔적도 없이 사라진다.
news-sea-taken:
  - '{{power}}의 함대가 싸움 없이 {{josa place "을/를"}} 차지한다.'
  - 이제 {{power}} 함대가 {{josa place "을/를"}} 순찰한다. 해적들은 딴 일을 알아본다.
news-sea-won:
  - '{{at place}} 해전이 벌어졌다! {{attacker}} 함대가 {{defender}} 함대를 수장한다.'
  - '{{josa attacker "이/가"}} {{defender}}에게서 {{josa place "을/를"}} 빼앗는다. 잔해가 오래도록 해안에 밀려온다.'
news-sea-held:
  - '{{defender}} 함대가 {{josa place "을/를"}} 지켜 내고 {{attacker}}의 배들은 가라앉는다.'
  - '{{josa attacker "이/가"}} {{into place}} 배를 보냈으나 {{defender}} 함대가 한 척도 돌려보내지 않는다.'
news-drowned: 참변이다! {{josa army "이/가"}} 적이 막 차지한 {{into place}} 나섰다가 전멸한다.
news-wasted:
  - 굶주림과 병이 {{at place}} {{josa army "을/를"}} 끝장낸다. {{josa family "은/는"}} 홀로 돌아온다.
  - '{{army}}의 잔병이 보급을 기다리다 {{at place}} 흩어진다.'
news-disbanded: '{{josa army "이/가"}} {{at place}} 해산해 고향으로 돌아간다.'
news-besieged:
  - '{{josa army "이/가"}} {{josa place "을/를"}} 포위한다.'
  - '{{josa family "이/가"}} {{place}} 공성에 들어간다. 성안에서는 식량을 헤아린다.'
  - '{{josa place "이/가"}} 포위되었다. 성벽 아래에 {{josa army "이/가"}} 진을 쳤다.'
news-occupied:
  - '{{josa place "이/가"}} {{army}}에 성문을 연다. {{josa family "이/가"}} 열쇠와 축하를 받는다.'
  - '{{josa army "이/가"}} {{josa place "을/를"}} 함락해 점령한다.'
  - 공성이 끝났다. {{josa place "은/는"}} {{power}}에, 영광은 {{family}}에 돌아간다.
news-tribe-subdued:
  - '{{place}}의 족장들이 {{family}}에 머리를 숙이고 인질을 바친다.'
  - '{{josa army "이/가"}} {{josa place "을/를"}} 점령한다. 포위할 성도 없는 땅이다.'
news-capital-taken: '{{owner}}의 수도가 함락되었다! {{josa family "이/가"}} {{josa army "을/를"}} 이끌고 {{place}}에 입성한다.'
news-freed:
  - '{{josa army "이/가"}} {{josa place "을/를"}} 해방한다. 알고 보니 주민 모두가 몰래 저항해 왔다고 한다.'
  - '{{josa family "이/가"}} {{at place}} 점령군을 몰아낸다.'
news-revolted:
  - '{{at place}} 반란이 일어났다! {{power}}의 관리들이 달아난다.'
  - '{{josa place "이/가"}} {{power}}에 반기를 든다! 조세 장부가 가장 먼저 불탄다.'
  - '{{at place}} 폭동이 터졌다! 하필 그곳에는 {{power}}의 군대가 없다.'
news-still-in-revolt:
  - '{{place}}의 반란이 가라앉지 않는다. 군대가 가지 않으면 {{josa power "은/는"}} 이 속주를 잃는다.'
  - 반군이 여전히 {{josa place "을/를"}} 쥐고 {{power}}에서 떨어져 나갈 궁리를 한다.
news-nipped:
  - '{{at place}} 폭동이 일어났다! {{josa army "이/가"}} 그날로 피로 진압한다.'
  - '{{place}} 주민들이 {{josa army "을/를"}} 잊고 무기를 들었다가 호되게 기억해 낸다.'
news-suppressed:
  - '{{josa army "이/가"}} {{place}}의 반란을 진압한다. 살아남은 자들이 충성을 맹세한다.'
  - '{{josa army "이/가"}} {{josa place "을/를"}} 평정한다. 조용해졌고, 퍽 한산해졌다.'
news-seceded:
  - '{{josa place "이/가"}} {{power}}에서 떨어져 나와 독립을 선언한다!'
  - 토벌군을 기다리다 지친 {{josa place "이/가"}} {{power}}의 지배를 벗어난다!
news-invaded:
  - 야만족이 {{place}}에 들이닥친다! 반란 속주는 약탈당한 채 {{power}}의 손을 떠나고 이웃들은 떤다.
  - 혼란을 틈타 야만족이 {{into place}} 밀려든다! {{power}}의 통치는 폐허로만 남는다.
news-end: 연대기는 여기서 끝난다. {{verdict}}
site: '{{place}}({{family}})'
news-roads: '새 도로: {{sites}}.'
news-temples: '새 신전: {{sites}}.'
news-ports: '새 항구: {{sites}}.'
news-posts: '새 교역소: {{sites}}.'
news-games:
  - '경기 대회로 백성을 달랜다: {{sites}}.'
  - '경기 대회가 열려 세금 걱정을 잠시 잊는다: {{sites}}.'
verdict: '{{powers}}의 {{josa (and families) "이/가"}} {{score}}점으로 승리했다.'
verdict-none: 남은 강대국이 없어 승자도 없다.

# Notes under the chronicle
army-entry: '{{army}}({{units}})'
fleet-entry: '{{place}}({{power}}, 현재 {{count}}개 전대)'
note-reinforced: '증원: {{entries}}.'
note-disbanded: '해산: {{entries}}.'
note-recalled: '친위대 소환: {{entries}}.'
note-surplus: '자리가 없어 해산(R5): {{entries}}.'
note-attrition: '소모 손실(O1): {{entries}}.'
note-fleets: '함대 증강: {{entries}}.'
note-order: '{{turn}}턴 순서: {{powers}}.'

# Logs
agenda-title: '{{power}} 의회 안건'
minutes-title: '{{power}} 의회 회의록: {{tabled}}건 중 {{passed}}건 가결'
voter: '{{family}} {{weight}}'
lobby: '{{vote}}: {{voters}}.'
minutes-result: '{{join lobbies " "}} {{yes}} 대 {{no}}{{#if casting}}, 통치 가문의 표로 결정{{/if}}: {{result}}.{{#if remark}} {{remark}}{{#if vetoed}}.{{/if}}{{/if}}'
result-passed: 가결
result-rejected: 부결
result-vetoed: 거부됨
result-lapsed: 가결되었으나 실효
vetoed-by: '{{josa family "이/가"}} 거부권을 행사했다'
already-settled: '{{number}}번 안건으로 이미 결정된 사안입니다.'
nobody-to-levy: 해당 속주에서는 이번 턴에 더 징집할 수 없습니다.
auction-title: '용병 경매: {{offered}}개 부대 중 {{sold}}개 낙찰'
auction-bid: '{{rank}}. {{family}}: {{amount}}{{#if bonus}} (용병 속주 +{{bonus}}){{/if}}, {{#if won}}낙찰{{else}}탈락{{/if}}'
auction-ties: 입찰가가 같으면 영향력, 턴 순서, 서열 순으로 정합니다.
battle-title: '{{place}}: {{winner}} 승리'
side-army: '{{army}}({{family}})'
side-natives: '{{power}}'
battle-attack: '공격: {{side}}, {{from}} 방면에서'
battle-defence: '방어: {{side}}'
battle-outcome: 결과
battle-part: '{{units}} × {{num rating}}'
battle-power: '{{join parts " + "}} = 전투력 {{num power}}'
battle-strength: '전력: {{num power}}{{#if penalty}} − {{num penalty}}(상륙){{/if}} + {{roll}}(주사위) = {{num strength}}'
battle-ratio: '{{num winner}} 대 {{num loser}}: {{#if tie}}동률이면 방어측 승리{{else if ratio}}전력비 {{num ratio}}{{else}}완패{{/if}}.'
battle-losses: '{{side}}: {{#if fallen}}손실 {{fallen}}{{else}}손실 없음{{/if}}, {{#if left}}잔존 {{left}}{{else}}전멸{{/if}}.'
battle-retreat: '{{josa army "이/가"}} {{into place}} 퇴각{{#if choices}}({{choices}} 중 추첨){{/if}}.'
battle-cornered: '{{josa army "은/는"}} 퇴로가 없어 전멸.'
battle-landing-lost: 상륙에 실패해 {{army}} 전멸.
sea-strength: '{{#if attacks}}공격{{else}}방어{{/if}}: {{power}}, 전대 {{count}} + {{roll}}(주사위) = {{strength}}'
sea-losses: '{{power}}: 침몰 {{sunk}}, 잔존 {{left}}.'
revolt-title: '반란 판정: {{#if revolts}}{{revolts}}곳에서 발생{{else}}이상 없음{{/if}}'
revolt-check: '{{place}}: 충성도 {{loyalty}}{{#if temple}}, 신전{{/if}}. 주사위 {{limit}}까지는 버팁니다. 반란!'
revolt-roll: '{{place}} {{roll}}/{{limit}}'
revolt-quiet: '평온(주사위/버티는 한도): {{provinces}}.'
influence-title: 영향력 변동
influence-line: '{{family}} {{signed sum}}: {{deeds}}'
deed: '{{label}}({{signed amount}})'
deed-victory: '{{place}} 승전'
deed-defeat: '{{place}} 패전'
deed-province: '{{place}} 장악'
deed-sea: '{{place}} 제해권'
deed-rule: 통치

# Money
income-capital: 수도 수입
income-governor: '{{place}} 총독 수입'
income-post: '{{place}}의 교역소'
income-stopped: '{{label}}({{#if revolt}}반란{{else}}피점령{{/if}})'
cost-guard: 친위대
cost-mercenaries: 용병 {{count}}개 부대
cost-squadrons: '{{place}}에 전대 {{count}}개'
paid-to: '{{family}}에 지불'
paid-by: '{{family}}에게서 받음'

# What became of an order
fate-done: 실행되었습니다.
fate-guard-created: 친위대가 예비대로 대기합니다. 행동 단계에 군대에 배치하세요.
fate-tabled: '{{number}}번 안건으로 상정되었습니다.'
fate-power-fell: 나라가 멸망해 실효되었습니다.
fate-bids: 입찰 {{made}}건 중 {{won}}건 낙찰.{{#if won}} {{paid}}달란트를 냈습니다. 행동 단계에 배치하지 않으면 용병은 떠납니다.{{/if}}
motion-result: '{{number}}번 {{result}}'
fate-votes: '반영되었습니다: {{results}}.'
fate-army-gone: 그때는 {{josa army "이/가"}} 이미 없어 실효됩니다.
fate-surplus: '정원을 넘어 가장 약한 부대가 해산됩니다: {{units}}.'
fate-no-room: 민병 {{sent}}개 부대 중 {{placed}}개만 들어가고 나머지는 해산됩니다.
fate-forestalled: 서열이 높은 가문이 먼저 지어 실효되었습니다. 비용은 들지 않았습니다.
fate-cut-off: 적이 그 해역으로 가는 길을 끊어 실효되었습니다. 비용은 들지 않았습니다.
fate-fleet: 함대에 합류해 이제 전대가 {{fleet}}개입니다.
fate-sea-taken: 해역을 장악했습니다. 전대는 {{fleet}}개입니다.
fate-fleet-sunk: 전대가 전투에서 침몰했습니다.
fate-move-lost: 차례가 오기 전에 퇴각해 실효되었습니다(M10).
fate-blocked: 경로의 모든 속주에 아군이 있어 움직이지 않았습니다(M2).
fate-cut-short: 목적지에 아군이 있어 {{at place}} 멈췄습니다(M2).
fate-arrived: '{{place}}에 도착했습니다.'
fate-beaten: '{{at place}} 패해 {{#if refuge}}{{into refuge}} 물러났습니다{{else}}전멸했습니다{{/if}}.'
fate-drowned: 적이 막 {{josa place "을/를"}} 차지해 전멸했습니다(M7).

# Orders as understood
order-pass: 이번 단계에는 명령 없음.
order-propose: '안건 발의: {{motion}}.'
order-create: 친위대 창설({{cost}}달란트).
order-pay: '{{family}}에 {{cost}}달란트 지불.'
order-annex: '{{place}} 병합.'
order-sphere: '{{josa place "을/를"}} 세력권에 편입.'
order-vote: '{{vote}}: {{motions}}.'
order-veto: '거부권 행사: {{motions}}.'
order-bid: '용병 입찰 {{count}}건(건당 1개 부대): {{amounts}} (최대 {{cost}}달란트).'
order-disband: '{{army}}{{#if units}}에서 {{units}}{{else}} 전체{{/if}} 해산.'
order-recall: 친위대를 예비대로 소환.
order-assign: '{{army}}에 {{units}} 배치.'
order-build: '{{place}}에 {{work}} 건설({{cost}}달란트).'
order-games: '{{at place}} 경기 대회 개최({{cost}}달란트).'
order-fleet: '{{into place}} 전대 {{count}}개 파견({{cost}}달란트).'
order-move: '{{army}} 이동: {{join route " → "}}.'

# Lines that can't be read
misread: '{{fault}} 예: {{form}}'
unknown-word: '"{{word}}": 알 수 없는 단어입니다.{{#if suggestion}} 혹시 "{{suggestion}}"인가요?{{/if}}'
lacks: 명령에 {{josa wanted "이/가"}} 빠졌습니다.
stray: '"{{word}}": 이 명령에 맞지 않는 말입니다. 한 줄에 명령 하나만 쓰세요.'
no-ranges: 숫자를 쉼표로 구분해 하나씩 적으세요.
assign-from: 부대는 군대 사이를 옮길 수 없습니다(A8). 친위대는 들어갈 군대만 적으세요.
no-army-in: '{{place}}에는 군대가 없습니다.'
not-yours: '"{{word}}": 다른 가문의 행동은 명령할 수 없습니다. 메모는 #으로 시작하세요.'
pay-from: '{{family}}의 지불은 그 가문만 명령할 수 있습니다. 자신의 명령으로는 돈을 줄 수만 있습니다.'
commands-none: '{{josa family "은/는"}} 지휘하는 군대가 없습니다.'
other-commander: '{{army}}의 사령관은 {{family}}입니다.'
which-army: '{{or armies}} 중 어느 군대인지 적으세요.'
which-count: '한 부대일 수도, 전부({{units}})일 수도 있습니다. 수를 적거나 "전부"라고 쓰세요.'
which-disband: '"{{word}}": 부대를 뺄 군대일 수도, 통째로 해산할 군대일 수도 있습니다. 한 줄에 하나씩 적고, 부대를 뺄 군대에는 "에서"를 붙이세요.'
which-vote: '"{{words}}": 앞의 표에도 뒤의 표에도 속할 수 있습니다. 표마다 한 줄씩 쓰세요.'
which-motion: '"{{words}}": 해당하는 안건이 여럿입니다. {{join agenda "; "}}. 번호를 적으세요.'
no-motion-on: '"{{words}}": 해당하는 안건이 없습니다.{{#if agenda}} 안건: {{join agenda "; "}}.{{/if}}'
so-many-motions: '투표할 안건은 {{count}}건 남아 있어 이 줄과 맞지 않습니다.'
which-bids: '"{{word}}": 입찰 두 건({{first}}, {{second}})일 수도, 소수 한 건일 수도 있습니다. 입찰은 정수로만 하며, 두 건이면 "{{first}}, {{second}}"처럼 띄어 쓰세요.'
each-or-total: '{{price}}: 부대당 가격일 수도, {{count}}개 전체 가격일 수도 있습니다. "입찰 {{count}}개 부대 각 …"처럼 한 부대의 가격을 적으세요.'
which-is-price: '{{first}}개에 각 {{second}}달란트일 수도, {{second}}개에 각 {{first}}달란트일 수도 있습니다. 부대마다 가격을 쉼표로 구분해 적으세요.'
which-prices: '모두 {{count}}건({{prices}})일 수도, 첫 가격으로 {{count}}건에 더 얹은 것일 수도 있습니다. 부대마다 가격을 쉼표로 구분해 적으세요.'
count-or-price: '{{number}}: 전대 수일 수도, 가격일 수도 있습니다. "전대 {{number}}개"처럼 적으세요.'
stays-elsewhere: '{{army}}의 현재 위치는 {{place}}이므로 그곳에만 머물 수 있습니다.'
takes-back: '이 줄은 위의 명령을 취소하는 것일 수 있습니다. 실행할 명령만 보내세요.'
a-motion-number: '안건 번호'
a-price: '부대당 가격'
some-lots: 부대 수
some-squadrons: '전대 수'
the-word-sphere: '"세력권"이라는 말'
changed-counts: '"용병 배치"처럼 수 없이 적은 부대는 이제 하나가 아니라 전부를 뜻합니다. 띄어 쓰지 않은 "입찰 2,5"는 소수일 수 있어 거부합니다.'
a-number: 숫자
a-province: 속주 이름
a-sea: 해역 이름
a-family: 가문 이름
a-vote: 찬성·반대·기권 표시
a-motion: 안건 종류(군대, 사령관, 징집, 총독, 통치자, 자유)
a-direction: 인상·인하 표시
a-destination: 목적지
an-army: 군대 이름
an-army-number: 나라 이름 뒤의 군대 번호
an-improvement: 건설 대상(도로, 신전, 항구, 교역소)
some-units: 부대 종류(민병, 용병, 친위대)
the-word-games: '"경기"라는 말'
the-word-guard: '"친위대"라는 말'

# Refusals
wrong-stage: 이 명령은 {{wanted}}에 내립니다. 지금은 {{current}}입니다.
no-standing-orders: 이 게임에는 상시 명령이 없습니다.
repeats: '{{earlier}}번째 줄에서 이미 정했습니다: {{subject}}. 둘 중 한 줄만 남기세요.'
claim-motion: '"{{motion}}" 안건'
claim-guard: 친위대의 거취
claim-province: '{{place}}의 처분'
claim-vote: '{{number}}번 안건 투표'
claim-veto: '{{number}}번 안건 거부'
claim-disband: '{{army}} 해산'
claim-games: 한 턴에 한 번뿐인 경기 대회
claim-move: '{{army}}의 이동'
overspent-talents: 명령에 {{spent}}달란트가 드는데 금고에는 {{held}}달란트뿐입니다. 지출을 줄이세요.
overspent-hired: 용병 {{spent}}개 부대를 배치했지만 이번 턴에 고용한 것은 {{held}}개입니다. 복무 중인 용병은 옮길 수 없습니다.
overspent-levies: 민병 {{spent}}개 부대를 배치했지만 이번 턴에 징집한 것은 {{held}}개입니다.
not-a-province: '{{josa place "은/는"}} 속주가 아닙니다.'
not-a-sea: '{{josa place "은/는"}} 해역이 아닙니다. 전대는 해역으로 보냅니다.'
not-owned: '{{josa place "은/는"}} {{power}}의 속주가 아닙니다. 자국 속주를 고르세요.'
is-occupied: '{{josa place "은/는"}} {{power}}에 점령되어 있습니다. 먼저 해방하세요.'
is-in-revolt: '{{josa place "은/는"}} 반란 중입니다. 먼저 군대로 진압하세요.'
not-ruler: 통치 가문인 {{ruler}}만 내릴 수 있는 명령입니다.
no-such-army: '{{power}}에는 {{army}} 군대가 없습니다.{{#if armies}} 현재 군대: {{armies}}.{{/if}}'
not-in-command: '{{josa army "은/는"}} {{josa family "이/가"}} 지휘합니다.'
too-many-motions: 한 가문은 턴마다 안건을 {{most}}건까지 낼 수 있습니다. 징집은 한 안건에 여러 속주를 적어도 됩니다.
foreign-family: '{{josa family "은/는"}} {{power}}의 가문이 아닙니다.'
army-limit: 속주가 {{provinces}}곳이면 군대는 {{limit}}개까지인데 이미 {{armies}}개입니다.
not-vacant: '{{place}}에는 이미 병력이 있습니다. 새 군대는 빈 속주에 창설합니다.'
too-many-commands: '{{josa family "은/는"}} 이미 {{josa (and armies) "을/를"}} 지휘하고 있어 더 맡을 수 없습니다.'
already-commands: '{{josa family "이/가"}} 이미 {{josa army "을/를"}} 지휘합니다.'
already-governs: '{{josa family "이/가"}} 이미 {{place}}의 총독입니다.'
already-rules: '{{josa family "이/가"}} 이미 통치 가문입니다.'
capital-governor: '{{josa place "은/는"}} 수도라 총독을 두지 않습니다.'
freedom-at-limit: 자유도가 이미 {{freedom}}입니다. 더 바꿀 수 없습니다.
levied-twice: '{{josa place "이/가"}} 두 번 적혔습니다. 속주마다 한 턴에 한 부대만 징집합니다.'
too-few-people: '{{place}}의 인구는 {{num population}}입니다. 징집에는 {{num least}} 이상이 필요합니다.'
has-guard: 친위대는 가문마다 하나뿐이며 이미 갖고 있습니다.
no-guard: 친위대가 없습니다. 결정 단계에 창설하세요.
guard-in-reserve: 친위대는 이미 예비대에 있습니다.
guard-elsewhere: 친위대는 {{army}}에 있습니다.
pays-itself: 자기 가문에는 지불할 수 없습니다. 다른 가문을 적으세요.
family-out: '{{josa family "은/는"}} 게임에서 탈락했습니다.'
not-occupied: '{{josa power "은/는"}} {{josa place "을/를"}} 점령하고 있지 않습니다. 먼저 군대로 점령하세요.'
owned-by-power: '{{josa place "은/는"}} {{power}}의 속주입니다. 강대국의 속주는 병합만 할 수 있습니다.'
annex-barbarian: '{{josa place "은/는"}} 야만족 땅이라 병합할 수 없습니다. 세력권에는 편입할 수 있습니다.'
annex-enemy: '{{place}}에 적군이 있습니다. 먼저 몰아내세요.'
annex-no-chain: '{{at place}} 수도 {{capital}}까지 자국 속주, 속국, 해역으로 이어지는 길이 없습니다.'
no-such-motion: '{{number}}번 안건은 없습니다. 의회에 올라온 안건은 {{tabled}}건입니다.'
motion-twice: '{{number}}번 안건이 두 번 적혔습니다.'
veto-not-yours: '{{number}}번 안건은 귀 가문의 지휘권을 빼앗는 안건이 아니어서 거부할 수 없습니다. 반대표를 던지세요.'
veto-no-immunity: 면책 기간이 끝나 {{number}}번 안건을 거부할 수 없습니다. 반대표를 던지세요.
bid-too-low: 최저 입찰가는 {{least}}달란트입니다. 숫자 하나가 부대 하나의 값입니다.
too-many-bids: 이 줄까지 입찰이 {{bids}}건입니다. {{most}}건까지만 할 수 있습니다.
too-few-units: '{{army}}의 병력은 {{units}}입니다.{{#if lines}} {{lines}}번째 줄 이후 남는 것은 {{left}}입니다.{{/if}} 그 이상은 해산할 수 없습니다.'
out-of-reach: '{{place}}의 {{josa army "은/는"}} 증원할 수 없습니다. 자국 속주, 점령한 문명 속주, 세력권의 소국이나 그 인접 속주, 또는 자국 해역의 연안에 있어야 합니다.'
already-built: '{{place}}에는 이미 {{josa work "이/가"}} 있습니다.'
no-coast: '{{josa place "은/는"}} 바다에 닿지 않아 항구를 지을 수 없습니다.'
sea-out-of-reach: '{{josa power "은/는"}} {{place}}에 닿을 수 없습니다. 인접한 자국 해역이나 그 연안의 평온한 항구가 필요합니다.{{#if seas}} 갈 수 있는 곳: {{seas}}.{{/if}}'
stands-elsewhere: '{{josa army "은/는"}} {{place}}에 있습니다. 경로는 그곳에서 시작해야 합니다.'
not-adjacent: '{{josa from "와/과"}} {{josa to "은/는"}} 맞닿아 있지 않습니다. 경로에는 모든 칸을 적어야 합니다. {{#if route}}가능한 경로: {{join route " → "}}.{{else}}{{from}}의 인접 지역: {{borders}}.{{/if}}'
wild-land: '{{josa place "은/는"}} 황무지라 들어갈 수 없습니다.'
route-repeats: 출발지를 포함해 경로에 {{josa place "이/가"}} 두 번 나옵니다. 머무를 군대에는 명령이 필요 없습니다.
sea-not-ours: '{{josa place "은/는"}} 자국 해역이 아닙니다. 적어도 한 턴 먼저 함대로 장악해야 합니다.'
no-port: '{{place}}에는 항구가 없습니다. 이번 단계 전부터 있던 항구에서만 승선할 수 있습니다.'
embarks-twice: '{{into place}} 나가면 두 번째 승선이 됩니다. 승선은 한 턴에 한 번뿐입니다.'
ends-at-sea: 경로가 {{at place}} 끝납니다. 육지에서 끝나야 합니다.
too-far: 경로가 {{steps}}칸입니다. 군대는 {{plain}}칸, 이번 단계 전부터 있던 도로를 지나면 {{byRoad}}칸까지 갑니다.
seating: 이 시나리오는 1명에서 {{most}}명까지 할 수 있습니다.

# Warnings
warn-no-army: 지휘하는 군대가 없습니다. 이번 턴에 자기 군대에 배치하지 못한 용병은 떠납니다.
warn-may-veto: 반대표는 거부권이 아닙니다. 면책 기간이니 군대를 확실히 지키려면 "거부 {{number}}" 줄을 더하세요.
warn-outcome: 이대로면 이렇게 됩니다. {{fate}}
warn-ally: '{{end}}에 아군이 있습니다. 그들이 먼저 떠나지 않으면 {{at place}} 멈춥니다.'
warn-siege: 떠나면 {{place}} 포위가 풀립니다. 머무르면 턴이 끝날 때 점령합니다.
warn-fleet: 함대는 전대 {{most}}개까지입니다. 넘치는 {{lost}}개는 값만 치르고 사라집니다.
warn-attrition: '{{josa army "은/는"}} {{at place}} 턴을 마치며, 증원이 없으면 소모로 사라집니다.'
warn-unassigned: '배치되지 않아 해산될 부대: {{units}}.'

# Odds
forecast-battle: '{{place}}: {{army}}(전투력 {{num power}}) 대 {{enemy}}({{units}}, 전투력 {{num enemyPower}})'
forecast-sea: '{{place}}: 아군 전대 {{count}} 대 {{power}} 전대 {{fleet}}'
forecast-assumes: 현재 지도와 귀 가문의 명령만으로 계산했습니다. 다른 가문의 비밀 명령에 따라 달라질 수 있습니다.
forecast-later: 여기까지 올 확률은 {{percent chance}}입니다. 승률은 그 경우에 앞선 손실을 반영한 값입니다.
forecast-landing: '상륙전: 전투력 −{{num penalty}}, 패하면 전멸합니다.'
forecast-cornered: 퇴로가 없어 패하면 전멸합니다.
forecast-crossing: '{{army}}의 해상 이동'
forecast-seizure: '{{josa (and powers) "이/가"}} {{place}}(아군 전대 {{fleet}})에 닿을 수 있습니다. 함대가 먼저 움직이므로 해역을 빼앗기면 군대는 전멸합니다.'
an-odds-unit: 민병, 용병, 친위대, 토착군 또는 전대
a-condition: 상륙, 공격, 방어, 자유, 호전적 또는 포위
odds-freedom: 자유도는 0에서 100까지입니다.
odds-mixed: 전대는 전대하고만 싸웁니다.
odds-natives: 토착군은 방어만 하며 다른 부대와 섞이지 않습니다.
odds-powers: '전투력: {{num attack}} 대 {{num defence}}.'
odds-no-refuge: 방어 측은 후퇴할 곳이 없어 패배하면 전멸합니다(B6).
odds-then-natives: 군대를 이긴 뒤 토착군과도 싸워야 합니다(M5).
odds-overland: '육로 공격으로 가정했습니다. 바다에서 공격하려면 ": 상륙"을 덧붙이세요.'

# Offers on the board page
tap-propose: '안건 발의'
tap-levy: '민병 징집'
tap-army: '군대 창설'
tap-governor: '총독 임명'
tap-commander: '{{army}}의 사령관 교체'
tap-ruler: '통치 가문 교체'
tap-freedom: '자유도 {{step}} {{#if rises}}인상{{else}}인하{{/if}}'
tap-create: '친위대 창설({{cost}}달란트)'
tap-pay: '다른 가문에 지불'
tap-annex: '병합'
tap-sphere: '세력권에 편입'
tap-yes: '찬성'
tap-no: '반대'
tap-abstain: '기권'
tap-veto: '거부권 행사'
tap-bid: '용병 입찰'
tap-assign: '{{army}} 보충'
tap-recall: '{{army}}에서 친위대 소환'
tap-disband-units: '{{army}}의 일부 부대 해산'
tap-disband: '{{army}} 전체 해산'
tap-build: '{{work}} 건설({{cost}}달란트)'
tap-games: '경기 대회 개최({{cost}}달란트)'
tap-fleet: '전대 파견(전대당 {{cost}}달란트)'
tap-move: '{{army}} 이동'
tap-move-by: '경로를 골라 {{army}} 이동'
route: '{{join route " → "}}'
pick-where: '어디입니까?'
pick-route: '어느 경로입니까?'
pick-family: '어느 가문입니까?'
pick-talents: '몇 달란트입니까?'
pick-price: '부대당 몇 달란트입니까?'

# What is due
task-decisions: '결정 단계: 안건 발의, 친위대 창설, 지불을 할 수 있습니다.{{#if rules}} 통치 가문으로서 점령지의 처분도 정하세요.{{/if}} 금고: {{treasury}}달란트.'
task-council: '의회 단계: {{#if agenda}}투표하고 {{/if}}용병에 입찰하세요. 금고: {{treasury}}달란트.{{#if agenda}} 안건: {{join agenda "; "}}.{{/if}}'
task-actions: '행동 단계: 군대 증원과 이동, 건설, 전대 파견을 할 수 있습니다. 금고: {{treasury}}달란트.{{#if hired}} 배치할 용병: {{hired}}.{{/if}}{{#if levies}} 배치할 민병: {{levies}}.{{/if}}'
fallback-decisions: 아무 안건도 내지 않고 지출도 하지 않습니다.
fallback-council: 자기 안건에는 찬성, 나머지에는 기권하고 입찰하지 않습니다.
fallback-actions: 군대는 제자리에 머물고 배치되지 않은 부대는 해산됩니다.

# The balance sheet, rankings and map
sheet-house: '{{family}}: 금고와 친위대'
sheet-council: '{{power}}: 자유도 {{freedom}}, 민병 전투력 {{num militiaPower}}'
sheet-armies: '군대: {{count}}개(한도 {{limit}})'
sheet-provinces: 속주
sheet-dependencies: 점령지와 속국
sheet-fleets: 함대(전대 수)
sheet-prices: 이번 단계의 가격(달란트)
row-treasury: 금고(달란트)
row-income: 현재 기준 턴당 수입
row-guard: 친위대
row-bonus: 경매 보너스
row-hired: 배치할 용병
row-levies: 통치 가문이 배치할 민병
guard-state: '{{#if guard}}{{#if army}}{{army}}{{else}}예비대{{/if}}, 전투력 {{num power}}{{else}}없음(창설 시 전투력 {{num power}}){{/if}}'
ruling: '{{family}}(통치)'
family-of: '{{family}}({{power}})'
army-cell: '{{army}}, {{family}}{{#if immunity}}({{immunity}}턴까지 면책){{/if}}'
camp-cell: '{{place}}{{#if siege}}, 포위 중{{/if}}{{#if attrition}}, 소모{{/if}}'
loyalty-cell: '{{loyalty}}{{#if risk}}(반란 {{percent risk}}){{/if}}'
state-capital: 수도
state-governor: 총독 {{family}}
state-no-governor: 총독 없음
state-post: '{{family}}의 교역소'
state-revolt: 반란 중{{#if last}}, 이번 턴이 끝나면 이탈{{/if}}
state-occupied: '{{power}} 점령 중'
state-siege: '{{josa army "이/가"}} 포위 중'
state-client: 속국{{#if occupier}}, {{occupier}} 점령 중{{/if}}
state-ours: 점령 중{{#if annex}}, 병합 가능{{/if}}{{#if sphere}}, 세력권 편입 가능{{/if}}
survey-wild: 군대가 들어갈 수 없는 미개척지
survey-fleet: '전대 {{fleet}}'
survey-civilised: 문명 지역
survey-barbarian: 야만 지역
survey-population: '인구 {{num population}}'
survey-loyalty: '충성도 {{loyalty}}'
survey-warlike: 호전적 부족
survey-mercenaries: 용병 산지
survey-seafaring: 항해 민족
survey-force: '{{#if army}}{{army}}: {{/if}}{{units}}(전투력 {{num power}})'
price-mercenary: 용병 한 부대의 최저 입찰가
price-squadron: 전대
column-number: 번호
column-motion: 안건
column-proposer: 발의
column-family: 가문
column-influence: 영향력
column-talents: 달란트
column-score: 점수
column-army: 군대
column-place: 위치
column-units: 부대
column-power: 전투력
column-province: 속주
column-population: 인구
column-loyalty: 충성도
column-state: 상태
column-state-power: 강대국
column-calm: 평온한 속주
column-clients: 속국
standings-families: 가문 순위
standings-powers: 강대국
measure: 강대국별 선두 가문의 점수
legend: 숫자는 부대 또는 전대 수, *는 친위대 포함.

# Help
help-decisions: '결정 단계: {{form}}'
help-council: '의회 단계: {{form}}'
help-actions: '행동 단계: {{form}}'
help-any: '모든 단계: {{form}}'
form-propose: '"제안 군대 라티움, 파비우스 지휘", "제안 사령관 발레리우스, 로마-1", "제안 징집 라티움, 움브리아", "제안 총독 파비우스, 움브리아", "제안 통치자 파비우스", "제안 자유 인상"'
form-create: '"친위대 창설"'
form-pay: '"파비우스에게 3 지불"'
form-annex: '"아풀리아 병합" (통치 가문)'
form-sphere: '"리구리아 세력권 편입" (통치 가문)'
form-vote: '"투표 찬성 1, 3", "투표 반대 2"'
form-abstain: '"기권 2"'
form-veto: '"거부 2" (면책 중인 사령관)'
form-bid: '"입찰 4, 3, 3" (한 부대씩 세 건)'
form-disband: '"로마-1에서 민병 1, 용병 1 해산", "로마-1 해산"'
form-recall: '"친위대 소환"'
form-assign: '"로마-1에 친위대, 용병 2 배치", "로마-1에 민병 2 배치" (민병은 통치 가문)'
form-build: '"라티움에 신전 건설" (또는 도로, 항구, 교역소)'
form-hold: '"움브리아에서 경기 개최"'
form-fleet: '"함대 2 이오니아해로"'
form-move: '"로마-1 캄파니아로 이동", "로마-1 라티움에서 티레니아해 경유 코르시카로 이동"'
form-pass: '"패스"'
primer-aim: 당신은 {{power}}의 명문 {{family}}입니다.{{#if rivals}} {{josa (and rivals) "은/는"}} 전쟁에서는 동맹이고 그 밖의 모든 일에서는 경쟁자입니다.{{/if}} 승자는 한 가문입니다. {{lastTurn}}턴이 끝나면(어느 나라가 평온한 속주 {{provincesToWin}}곳을 가지면 그 전에) 영향력에 자국의 평온한 속주마다 {{province}}점, 속국마다 {{client}}점을 더합니다. 영향력은 승전, 점령, 건설, 경기 대회로 얻습니다.
primer-decisions: 한 턴은 세 단계이며 단계마다 모든 가문이 동시에 비밀리에 명령을 냅니다. 결정 단계에는 새 군대, 민병 징집, 총독직(수입이 생깁니다) 같은 안건을 {{motions}}건까지 냅니다. {{guard}}달란트로 가장 강한 부대인 친위대를 창설할 수도 있습니다. 할 일이 없으면 "패스"라고 쓰세요.
primer-council: 의회 단계에는 영향력 전부를 걸고 투표하므로("투표 찬성 1") 미리 협상해 두는 편이 좋습니다. 이때 용병 {{mercenaries}}개 부대가 비공개 입찰에 나옵니다. "입찰 3, 2"는 한 부대씩 두 건의 입찰입니다.
primer-actions: 행동 단계에는 새 부대를 군대에 배치하고, 건설하고, 지나는 칸을 모두 적어 {{spaces}}칸까지 행군합니다. 전력은 전투력에 주사위를 더한 값입니다. 속주는 두 턴(야만족 땅은 한 턴) 머물면 점령하며 그동안 턴마다 한 부대를 잃습니다. 점령지는 통치 가문이 병합할 수 있습니다. 충성도가 낮은 속주는 반란을 일으키니 조심하세요.
primer-credits: 강대국(Great Powers)은 Shapsug가 2014년에 올린 포럼 게임입니다. 군대에 관한 장은 원작을 따르고 나머지 규칙과 지도는 하우스 룰입니다. 이 심판은 비공식입니다.

# For the web pages
game-name: Great Powers
game-blurb: 고대 지중해의 귀족 가문들이 의회에서 겨루고 군대를 이끕니다.
