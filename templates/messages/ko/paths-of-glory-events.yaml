# What each event does, for a player's sheet
guns-of-august: 리에주 요새가 파괴되고 ge1과 ge2가 들어갑니다. 이 둘과 ge3은 비용 없이 공격할 수 있습니다.
race-to-the-sea: 동맹국 유닛이 아미앵, 칼레, 오스텐더에 멈출 수 있습니다.
oberost: 독일군이 러시아 요새를 공격할 수 있습니다.
falkenhayn: '「몰트케」를 끝내고 「처형장」을 허용합니다.'
hindenburg: 독일의 의무공세가 없어집니다. 「무제한 잠수함 작전」, 「호프만」, 1918년 공세를 허용하고 「처형장」을 막습니다.
hoffmann: 동맹국의 의무공세 주사위에 1을 더합니다.
entrench: 양측 야전군이 참호를 팔 수 있습니다. 낼 때 야전군 하나가 참호를 얻습니다("배치 참호 위치 지역").
landwehr: 보충 2점어치까지 독일 유닛을 회복합니다("회복 유닛").
paris-taxis: 파리나 그 인접 지역의 프랑스 야전군 하나를 회복합니다("회복 야전군").
russian-cavalry: 기병 군단 둘이 러시아 야전군에 합류합니다("배치 cavc 위치 지역").
czech-legion: czl이 들어오고, 제거된 ahc 하나가 영구제거됩니다.
polish-restoration: plc 3개가 들어옵니다.
sinai-pipeline: 연합국이 시나이에서 공격해도 불리한 보정이 없고, 앨런비의 야전군이 알렉산드리아에 등장할 수 있습니다.
eastern-army: '위치는 "배치"로 정합니다. 본국에 배치하면 근동에는 갈 수 없습니다.'
salonika: 살로니카를 열고 brc나 frc를 셋까지 보냅니다("재배치 유닛 출발 장소 도착 살로니카"). 전략이동으로 치며, 이후 상륙은 할 수 없습니다.
war-in-africa: 연합국은 영국 군단 하나를 영구제거하거나 승점 1점을 내줍니다.
blockade: 겨울 턴이 끝날 때마다 승점 −1.
high-seas-fleet: 연합국의 다음 행동이 「대함대」가 아니면 승점 +1.
grand-fleet: '「대양함대」가 승점을 얻지 못합니다.'
u-boats: '「호송 선단」이 나올 때까지 영국은 턴마다 보충 1점을 잃고 미국 증원군은 오지 못합니다.'
convoy: '「무제한 잠수함 작전」을 끝냅니다.'
zeppelin-raids: 이번 턴 끝에 영국이 보충 4점을 잃습니다.
rathenau: '「독립 공군」이 나올 때까지 독일은 턴마다 보충 1점을 얻습니다.'
air-force: '「발터 라테나우」가 보충 점수를 주지 않습니다.'
influenza: 이번 턴에는 양측 모두 카드를 보충으로 낼 수 없습니다.
sixtus-affair: 주사위가 1~3이면 승점 −1, 6이면 승점 +1.
spy: 상대 손패를 봅니다. 작전을 함께 쓰지 않으면 손패를 본 뒤에 따로 묻습니다.
landships: '「왕립 전차 군단」을 허용합니다.'
yanks-and-tanks: 이번 행동에서 미국 유닛이 낀 공격마다 +2.
kerensky: 이번 행동에서 오스트리아-헝가리, 불가리아, 오스만 유닛에 대한 러시아의 공격 하나에 +2(공격 아래에 "사용 ap45").
brusilov: 이번 행동에서 러시아 유닛이 낀 공격마다 +1. 독일군이 없는 곳에 대한 공격 하나는 참호를 무시할 수 있습니다(공격 아래에 "사용 ap46").
lloyd-george: 이번 턴에 영국군은 2단계 참호의 독일군을 공격할 수 없습니다. 1918년 공세가 쓰이면 풀립니다.
stavka-timidity: 이번 턴에 러시아군은 독일군만 있는 참호를 공격할 수 없습니다.
french-mutiny: 프랑스의 의무공세가 없어집니다. 프랑스 공세가 나온 턴에 프랑스군이 프랑스, 벨기에, 독일에서 공격하면 승점 +1입니다. 공격하는 프랑스 유닛이 모두 미국 유닛과 함께 있으면 예외입니다.
zimmermann: 다음 턴부터 「오버 데어」를 허용합니다.
fourteen-points: 동맹국은 더 이상 강화를 제안할 수 없습니다.
over-there: 미국 증원군이 올 수 있고, 연합국이 보충으로 낼 때마다 미국 보충 1점이 더해집니다.
tsar-takes-command: '「차르의 몰락」으로 이어집니다.'
fall-of-the-tsar: 낼 때 승점 +1, 루마니아가 중립이면 +3. 공격 활성화 비용이 그 지역의 두 번째 러시아 유닛부터 하나당 1점씩 늘어납니다. 루마니아는 참전할 수 없습니다.
bolshevik-revolution: 러시아의 의무공세가 없어지고, 러시아의 보충은 턴마다 1점까지입니다.
russian-desertions: 러시아 유닛을 넷까지 약화합니다("약화 유닛 출발 장소").
brest-litovsk: 러시아군은 공격하거나, 우방과 함께 있거나, 동부 전선 밖에 있을 수 없고, 그런 곳에 있던 유닛은 제거됩니다. 근동의 오스만군만 러시아군을 공격할 수 있습니다. 동맹국은 종전 때 승점 11점이면 됩니다.
great-retreat: 이번 턴에 공격받는 러시아군은 사격 전에 한 칸 물러날 수 있습니다("회피").
haig: 이번 턴에 프랑스, 벨기에, 독일의 참호에 있는 독일군은 영국군을 상대로 대가 없이 사수합니다. 1918년 공세가 쓰이면 끝납니다.
sud-army: 행동마다 한 번, 오스트리아-헝가리 유닛 하나와 독일 군단이 있고 다른 야전군이 없는 지역의 비용이 1점 줄어듭니다.
eleventh-army: ge11이 있는 지역의 비용은 그곳 야전군 하나당 1점을 넘지 않습니다.
moltke: '「팔켄하인」이 나올 때까지 프랑스와 벨기에의 동맹국 지역은 유닛 하나당 작전 1점이 듭니다.'
everyone-into-battle: 이번 턴에 이탈리아, 프랑스, 벨기에의 연합국 지역은 모두 작전 1점입니다.
gives-units: '증원: {{units}}.'
gives-entry: '{{nation}} 참전.'
gives-vp: 승점 {{signed vp}}.
gives-status: 전쟁 상태 +{{status}}.
gives-ops: 작전 {{ops}}점도 씁니다.

# Why an event can't be played
no-event: '{{card}} 카드는 지금 이벤트로 낼 수 없습니다. {{join reasons " "}}'
needs-card: 먼저 「{{other}}」 이벤트가 나와야 합니다.
barred-by-card: '「{{other}}」 이벤트가 이미 나왔습니다.'
needs-earlier-turn: '「{{other}}」 이벤트가 이전 턴에 나왔어야 합니다.'
past-last-turn: '{{last}}턴까지만 낼 수 있습니다.'
needs-second-turn: '2턴부터 낼 수 있습니다.'
needs-first-action: 전쟁의 첫 행동으로만 낼 수 있습니다.
needs-war: '{{josa nation "이/가"}} 아직 참전하지 않았습니다.'
needs-neutral: '{{josa nation "은/는"}} 이미 참전했습니다.'
needs-unreinforced: '{{josa nation "은/는"}} 이번 턴에 이미 증원을 받았습니다.'
needs-no-entry: 이번 턴에는 이미 중립국 하나가 참전했습니다.
needs-status: 합산 전쟁 상태가 {{needed}} 이상이어야 합니다(현재 {{now}}).
needs-russian-count: 동맹국이 러시아의 승점 지역을 {{needed}}곳 차지해야 합니다(현재 {{now}}곳).
needs-exhaustion: 합산 전쟁 상태와 동맹국이 차지한 러시아 승점 지역 수의 합이 {{needed}} 이상이어야 합니다(현재 {{now}}).
needs-russian-gain: 동맹국이 러시아의 승점 지역을 {{needed}}곳, 또는 바쿠를 뺀 전부 차지해야 합니다(현재 {{now}}곳).
needs-moltke: '3턴 전에는 먼저 「몰트케」가 나와야 합니다.'
needs-forts: '다음 요새가 남아 있는 동안은 전투에서만 씁니다: {{where}}.'
needs-berlin: 베를린을 지배하고 있고 보급선이 이어져야 합니다.
needs-taxi-army: 파리나 그 인접 지역에 감소 상태의 프랑스 야전군이 없습니다.
needs-stables: 근동이 아닌 러시아 지역에 혼자 있으면서 보급을 받는 러시아 야전군이 없습니다.
needs-warsaw: 동맹국이 바르샤바를 지배해야 합니다.
needs-no-sr: 전략이동으로 치는 카드인데 직전 행동이 전략이동이었습니다.
needs-salonika: 살로니카를 지배하고 있고 자리가 있어야 합니다.
needs-expedition: 예비나 항구에서 떠날 수 있는 brc나 frc가 없습니다.
needs-sortie: '「대양함대」 바로 다음 행동으로만 낼 수 있습니다.'
needs-mobilization: 연합국이 이미 동원 단계를 지났습니다.
needs-no-total-war: 동맹국이 이미 총력전 상태입니다.
needs-offensive: 먼저 1918년 공세 카드 중 하나가 쓰여야 합니다.
needs-no-offensive: '1918년 공세가 이미 쓰였습니다.'
needs-convoy: '「호송 선단」이 나올 때까지 잠수함 작전에 막혀 있습니다.'

# Refusals and warnings
no-adjust: 심판이 모든 카드를 직접 적용하므로 "조정" 명령은 없어졌습니다. 이 줄을 빼십시오. 국면을 고치려면 "suggest edit"로 변경을 제안하십시오.
no-such-choice: '{{card}} 카드에는 그런 선택이 없습니다. 카드의 효과는 결산서에 있습니다.'
misplaced-reduce: '"약화"는 「러시아군 탈영」 이벤트 아래에만 씁니다. 전투에서 잃을 스텝은 "손실"로 지정하십시오.'
misplaced-remove: '"제외"는 「아프리카 전쟁」에 대한 연합국의 답으로만 씁니다.'
no-free-attack: 야전군이 비용 없이 공격 활성화되었는데 공격 명령이 없습니다. 공격 없이 행동이 끝납니다.
one-trench: '참호는 「참호 구축」 이벤트로만 하나 놓을 수 있고, 다른 것은 놓지 않습니다: "배치 참호 위치 지역".'
bad-trench: '참호는 보급을 받는 아군 야전군이 있고 참호가 없는 지역에 놓습니다.{{#if where}} 가능한 곳: {{where}}.{{/if}}'
landwehr-germans: '「란트베어」는 독일 유닛만 회복합니다.'
landwehr-spent: '「란트베어」는 보충 {{limit}}점을 주는데 {{unit}}에 쓸 점수가 남지 않았습니다. 야전군 한 스텝은 1점, 군단은 ½점입니다.'
taxis-one-army: '「파리의 택시」는 파리나 그 인접 지역에 있는 감소 상태의 프랑스 야전군 하나만 회복합니다.'
cavalry-together: '「러시아 기병대」는 두 군단을 한 지역에 한 줄로 놓습니다: "배치 cavc 위치 지역".'
bad-stable: '기병은 근동이 아닌 러시아 지역에 혼자 있으면서 보급을 받는 러시아 야전군에 합류합니다. 가능한 곳: {{where}}.'
salonika-corps: 이 카드로는 예비나 다른 연합국 항구에 있는 brc와 frc만 살로니카로 보낼 수 있습니다.
salonika-full: 살로니카에는 유닛이 셋까지만 들어가므로 자리가 없습니다.
salonika-only: 이 카드로는 {{into place}}만 재배치합니다.
salonika-empty: '「살로니카」로는 군단을 하나에서 셋까지 보내야 합니다. "재배치 brc 출발 예비 도착 살로니카" 같은 줄을 더하십시오.'
dormant: '{{place}}의 유닛은 그 나라가 중립인 동안 아무것도 하지 못합니다.'
africa-one-corps: 답은 하나만 하십시오. 영국 군단 하나면 "제외 brc 출발 장소", 아니면 "제외 없음"입니다.
africa-full-corps: 감소 상태의 군단은 지도와 예비에 완편 brc가 없을 때만 보낼 수 있습니다.
desertions-limit: '「러시아군 탈영」은 완편 러시아 유닛만 {{limit}}개까지 약화합니다.'
not-full: '{{place}}에는 약화할 그 종류의 완편 유닛이 남아 있지 않습니다. 그곳의 유닛: {{there}}.'
ban-influenza: '「독감」 때문에 이번 턴에는 카드를 보충으로 낼 수 없습니다.'
ban-lloyd-george: 이번 턴에는 「로이드 조지」 때문에 영국 유닛이 {{place}}처럼 2단계 참호에 있는 독일군을 공격할 수 없습니다.
ban-stavka: 이번 턴에는 「스타프카의 소심함」 때문에 러시아 유닛이 {{place}}처럼 독일군만 있는 참호를 공격할 수 없습니다.
ban-russians-abroad: 브레스트리토프스크 조약 이후 러시아군은 러시아, 독일, 오스트리아-헝가리, 오스만, 루마니아에만 있을 수 있는데 {{josa place "은/는"}} 그 밖입니다.
ban-russians-apart: 브레스트리토프스크 조약 이후 러시아군과 다른 연합국 유닛은 지나가는 길에도 한 지역에 있을 수 없으므로 {{place}}에는 들어갈 수 없습니다.
ban-russians-attacking: 브레스트리토프스크 조약 이후 러시아군은 공격하지 않습니다.
ban-attacking-russians: 브레스트리토프스크 조약 이후에는 {{place}}의 러시아군을 공격할 수 없습니다. 근동에서 오스만 유닛만으로 하는 공격만 예외입니다.
mutiny-warning: 이번 턴에는 프랑스군이 항명 중이어서 이 공격은 동맹국에 승점 1점을 줍니다.
cost-by-cards: '{{item}}, {{cards}} 적용'
no-peace-terms: 이 게임에는 강화 규칙이 없습니다. 새 게임에서 "peaceTerms" 옵션으로 켤 수 있습니다.
peace-barred: '「14개조」 이후 동맹국은 강화를 제안할 수 없습니다.'
peace-not-ahead: 강화는 승점이 {{needed}} {{#if isCentral}}이상일{{else}}이하일{{/if}} 때만 제안할 수 있습니다(현재 {{num vp}}).
peace-answers: '"강화 수락"이나 "강화 거절" 중 하나로만 답하십시오.'
no-offer: 답을 기다리는 강화 제안이 없습니다.
a-peace-move: 제안, 수락, 거절 중 하나

# Orders and questions
order-trench: '{{place}}에 참호 배치'
order-reduce: '약화: {{force}}'
order-remove: '{{#if force}}영구제거: {{force}}{{else}}군단을 지키고 승점 1점 내주기{{/if}}'
order-peace-offer: 강화 제안
order-peace-accept: 강화를 수락하고 무승부로 끝내기
order-peace-refuse: 강화 거절
ask-africa: '아프리카 전쟁에 영국 군단 하나를 영구히 보내거나 동맹국에 승점 1점을 내주어야 합니다. 답: {{#if answers}}{{join answers "; "}}; {{/if}}"제외 없음".'
offer-remove: '"제외 {{counter}} 출발 {{space}}"'
default-africa: 군단은 그대로 두고 동맹국이 승점 1점을 얻습니다.
ask-peace: '{{josa side "이/가"}} 강화를 제안합니다. "강화 수락"은 게임을 무승부로 끝냅니다. "강화 거절"이면 상대가 주사위를 굴려 승점 1점을 얻을 수 있고, 6이 나오면 1점을 잃습니다.'
default-peace: 제안을 거절합니다.
task-in-mutiny: '{{task}} 프랑스군이 항명 중입니다. 이번 턴에 프랑스, 벨기에, 독일에서 하는 프랑스군의 첫 공격은 승점 +1입니다. 공격하는 프랑스 유닛이 모두 미국 유닛과 함께 있으면 예외입니다.'
duty-mutiny: 없음. 다만 프랑스군이 항명 중이어서 공격하면 승점 1점을 내줄 수 있음
help-choices: '선택이 있는 이벤트 아래에: 배치 참호 위치 지역; 회복 유닛; 재배치 유닛 출발 장소 도착 살로니카; 약화 유닛 [출발 장소]. 예: 배치 참호 위치 코블렌츠'
help-answers: '강화 제안(강화 규칙이 있는 게임의 행동). 질문을 받으면: 강화 수락; 강화 거절; 제외 brc 출발 장소; 제외 없음. 예: 제외 brc 출발 예비'
tap-choice: '{{card}} 선택'
tap-remove: 영국 군단 보내기

# Reports
verdict-peace: 전쟁은 강화로 끝났습니다. 무승부입니다.
note-in-force: '{{card}} 발효({{rule}}). {{effect}}'
note-vp: '{{card}}: 승점 {{signed change}}.'
note-rp: '{{card}}: {{pool}} 보충 {{signed amount}}.'
note-eliminated: '{{card}}: {{place}}의 {{force}} 제거.'
note-removed: '{{card}}: {{place}}의 {{force}} 영구제거.'
note-reduced: '{{card}}: {{place}}의 {{force}} 약화.'
note-entrenched: '{{josa side "이/가"}} {{place}}에 1단계 참호를 얻습니다.'
note-fort: '{{place}} 요새가 파괴됩니다.'
note-peace-offer: '{{josa side "이/가"}} 강화를 제안합니다(O3).'
note-peace-accept: '{{josa side "이/가"}} 강화를 수락합니다.'
note-peace-refuse: '{{josa side "이/가"}} 강화를 거절합니다.'
rp-event: '{{pool}}: {{card}}'
title-peace: 강화 주사위
log-peace: '{{josa side "은/는"}} {{needed}} 이하이면 승점 1점을 얻고 6이면 1점을 잃습니다: {{#if change}}승점 {{signed change}}{{else}}변화 없음{{/if}}.'
story-scored: '「{{title}}」의 여파가 나타나 {{josa side "이/가"}} 득을 본다.'
story-gone: '「{{title}}」의 여파로 부대가 전선에서 사라진다: {{force}}.'
story-worn: '「{{title}}」의 여파로 대열이 성겨진다: {{force}}.'
story-peace-offer: '{{josa side "이/가"}} 강화의 뜻을 떠본다.'
story-peace-refuse: '{{josa side "은/는"}} 강화 이야기를 들으려 하지 않는다. 전쟁은 계속된다.'
story-peace-signed: 포성이 멎는다. 승자도 패자도 없이 강화가 맺어졌다!

# Sheets
hand-combat: '이벤트가 아닙니다. {{use}}'
gives-in-combat: '전투에서: {{effects}}.{{#if conditions}} {{join conditions " "}}{{/if}}'
hand-playable: 지금 가능. {{join effects " "}}
hand-unplayable: 지금은 불가. {{join reasons " "}} ({{join effects " "}})
track-us: 미국 참전
track-russia: 러시아 항복
track-stage: '{{#if last}}「{{last}}」까지 진행.{{else}}시작 전.{{/if}} {{#if next}}{{#if reasons}}다음은 「{{next}}」. {{join reasons " "}}{{else}}이제 「{{next}}」 카드를 낼 수 있습니다.{{/if}}{{else}}트랙이 끝났습니다.{{/if}}'

# What revision 2 changed
changed-cards: 이제 심판이 모든 카드를 조건과 함께 직접 적용하고, 미국 참전과 러시아 항복 트랙을 관리합니다. 결산서에 발효 중인 이벤트와 지금 이벤트로 낼 수 있는 카드가 나옵니다.
changed-adjust: '"조정"은 거부되며, 국면은 "suggest edit"로 고칩니다. 상시 명령이나 아직 하지 않은 공격 아래에 있던, 카드를 지정한 "조정 전투"는 그 카드의 "사용"으로 바뀌었습니다.'
changed-lasting: '이미 나온 지속 이벤트는 지금부터 적용되고, 낼 때 일어난 효과는 되풀이되지 않습니다. 「해상 봉쇄」나 「발터 라테나우」처럼 지속 이벤트 몫으로 이번 턴에 선언한 승점과 보충 점수는 되돌렸으며, 턴 끝에 심판이 계산합니다. 보충 단계가 이미 시작되었다면, 아직 쓰지 않은 보충 점수에는 선언 여부와 상관없이 이번 턴의 이벤트가 반영되어 있습니다. 「대양함대」는 바로 다음 연합국 행동이 아직 끝나지 않았다면 그 행동 뒤에 승점을 줍니다. 「살로니카」가 이미 나왔는데 중립 그리스 군단이 지도에 없으면 배치합니다.'
