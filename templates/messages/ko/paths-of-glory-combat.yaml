# Supply and the Near East
far-from-home: '{{at place}} {{josa unit "은/는"}} 본국 보급원({{or sources}})까지 보급선을 잇지 못합니다. 그래서 그곳에서는 회복하거나 예비를 오가는 재배치를 할 수 없습니다.'

# What a combat lacks for a card
not-for-attack: '방어할 때만 쓰는 카드입니다.'
not-for-defend: '공격할 때만 쓰는 카드입니다.'
need-own: '아군에 {{or nations}} 유닛이 있어야 합니다.'
need-own-only: '공격 유닛이 모두 {{nation}} 유닛이어야 합니다.'
need-enemy: '적군에 {{or nations}} 유닛이 있어야 합니다.'
need-enemy-only: '방어 유닛이 있어야 하고 모두 {{nation}} 유닛이어야 합니다.'
need-no-germans: '방어측에 독일 유닛이 없어야 합니다.'
need-british-army: '방어측에 영국 야전군이 있어야 합니다.'
need-fighting-turks: '전투력이 1 이상인 튀르크 유닛이 방어해야 합니다.'
need-basra: '연합국이 바스라를 지배하고, 공격하는 영국 유닛이 바스라에 있거나 육로로 이어져 있어야 합니다.'
need-country: '방어 지역이 {{or nations}}에 있어야 합니다.'
need-terrain: '필요한 방어 지형: {{terrain}}.'
need-mountain: '방어측이나 이 카드의 대상인 공격 유닛이 산악에 있어야 합니다.'
need-weather: '필요한 방어 지형과 계절: {{join cases "; "}}.'
weather: '{{or seasons}}의 {{terrain}}'
in-spring: 봄
in-summer: 여름
in-fall: 가을
in-winter: 겨울
need-fort: '방어측에 온전한 요새가 있어야 합니다.'
need-trench: '방어 유닛이 참호에 있어야 합니다.'
need-no-trench: '방어 지역에 참호가 없어야 합니다.'
need-flank: '측면공격을 시도할 때만 쓸 수 있습니다.'
need-no-tanks: '다음 카드에는 쓸 수 없습니다: {{cards}}.'
need-turn: '{{turn}}턴까지만 쓸 수 있습니다.'
need-event: '먼저 {{card}} 이벤트가 나와야 합니다.'

# Other refusals and warnings
not-its-event: '{{card}} 카드는 이벤트로 낸 그 행동의 공격에만 쓸 수 있습니다.'
card-too-late: '{{card}} 카드는 측면공격 주사위보다 먼저 쓰므로 공격 줄 아래에 적어야 합니다. 이 전투에서는 이미 늦었습니다.'
card-named-twice: '{{card}} 카드는 라운드에 한 번만 쓸 수 있고, {{place}} 공격에서 먼저 쓰입니다.'
advance-owed: '아무도 전진하지 않으면 카드 때문에 1 승점을 잃는데 전진 명령이 없습니다. 공격 줄 아래에 "전진"을 적으십시오.'
never-evades: '회피는 대후퇴가 나온 턴에 러시아 유닛만 할 수 있습니다.'

# Orders and questions
order-evade: '{{#if isDeclined}}회피하지 않음{{else}}대후퇴가 허용하면 회피{{/if}}'
help-evade: '회피 [위치 지역]; 회피 없음 [위치 지역]. 대후퇴가 나온 턴에 공격받은 러시아군은 전투 전에 한 칸 물러날 수 있습니다. 예: 회피 위치 plock'
ask-evade: '{{josa place "이/가"}} 공격받고 있습니다. 전투 전에 한 칸 물러날 수 있는 유닛: {{force}}. 가능한 답: "회피"(길을 고르려면 "후퇴" 줄을 덧붙임); "회피 없음". {{join answers " "}}'
ask-no-cards: '{{place}} 전투에 맞는 카드가 없습니다. 상대가 이를 알아채지 못하도록 묻는 것입니다. "사용 없음"으로 답하십시오.'
ask-free-hold: '{{at place}} 패했지만 대가 없이 버틸 수 있습니다: "사수". 또는 {{spaces}}칸 후퇴하십시오. {{join answers " "}}'
default-free-hold: '일반 상시 명령을 따르고, 없으면 자리를 지킵니다.'
ask-ahead: '{{question}} 메일을 줄이려면 이 전투의 다음 선택도 한 줄에 하나씩 덧붙이십시오: {{join examples "; "}}.'
ahead-use: '전투가 벌어질 경우 "사용 {{#if cards}}{{cards}}{{else}}없음{{/if}}"'
ahead-losses: '잃을 순서대로 "손실 {{units}}"'
ahead-retreat: '패할 경우의 퇴로(예: "후퇴 도착 {{join path " 도착 "}}")'
ahead-hold: '패해도 버티려면 "사수"'
ahead-advance: '"전진" 또는 "전진 없음"'

# Reports
log-card-effects: '{{card}}: {{join effects "; "}}.'
log-evaded: '전투 전에 회피: {{force}}.'
log-nobody-left: '공격할 유닛도 요새도 남지 않아 주사위를 굴리지 않고 카드도 쓰지 않습니다.'
log-cancelled: '사격은 없지만 공격은 한 것으로 칩니다.{{#if cards}} 공격측이 쓰지 않은 채로 돌려받는 카드: {{cards}}.{{/if}}'
battle-unfought: '{{place}}: 교전 없음'
story-evaded: '{{josa attacker "이/가"}} {{josa place "을/를"}} 공격하지만 {{josa defender "은/는"}} 이미 떠난 뒤입니다.'
story-cancelled: '{{josa defender "이/가"}} {{at place}} 새 방어선을 마련해 두어 {{attacker}}의 공세는 허사가 됩니다.'
fate-unfought: '공격했으나 교전은 없었음'
fate-ahead: '이 전투에서 그 선택이 생기면 적용'
forecast-card: '반영한 카드: {{card}}({{join effects "; "}}).'
forecast-may-evade: '이곳의 러시아군은 전투 전에 회피할 수 있습니다(P27). 수치는 남아서 싸우는 경우입니다.'
forecast-free-hold: '여기서는 패한 방어측이 대가 없이 버틸 수 있으며(Z61), 수치도 버티는 경우입니다.'

# The board page
tap-evade: '회피'
tap-stand: '남아서 싸우기'
tap-evade-always: '항상 회피'
tap-evade-here: '여기서 공격받으면 회피'
tap-stand-here: '여기서는 회피하지 않기'
tap-use-none: '전투 카드 사용 안 함'
tap-defend-here: '여기서 방어할 때 전투 카드 사용'
tap-losses-first: '먼저 손실을 받을 유닛 선택'
tap-hold-free: '대가 없이 사수'
tap-hold-if-beaten: '패하면 한 스텝을 잃고 사수'
tap-retreat-if-beaten: '패하면 이 길로 후퇴'
pick-reach: '어디까지 갑니까?'
reach-one: '방어 지역까지'
reach-farthest: '갈 수 있는 데까지'

# The Near East, and the optional corps
quota-br_sr: '해상이나 예비를 거쳐 근동을 오갈 수 있는 영국·호주 군단은 한 턴에 하나뿐입니다.'
quota-ru_sr: '근동을 오가며 재배치할 수 있는 러시아 군단은 한 턴에 하나뿐입니다.'
quota-cp_sr: '튀르크군이 아닌 군단은 한 턴에 하나만 근동을 오가며 재배치할 수 있습니다.'
quota-ru_march: '캅카스와 포티·그로즈니 사이로 이동, 후퇴, 공격할 수 있는 러시아 군단은 한 턴에 하나뿐입니다.'
caucasus-shut: '차르가 몰락한 뒤에는 캅카스와 포티·그로즈니 사이로 이동, 후퇴, 공격할 수 없습니다. 재배치는 여전히 한 턴에 군단 하나가 할 수 있습니다.'
no-crossing: '{{josa unit "은/는"}} 이 방법으로 근동을 오갈 수 없습니다. 서방 군단 가운데 해상이나 예비를 거칠 수 있는 것은 영국과 호주 군단뿐이고, 러시아 야전군은 아예 갈 수 없습니다.'
ban-homebound: '{{josa unit "은/는"}} 본국에 배치되었으므로 {{place}}에 들어가거나 공격할 수 없습니다.'
ban-cavalry: '{{josa place "은/는"}} 근동 지역이라 {{josa unit "은/는"}} 들어가거나 공격할 수 없습니다.'
poles-need-warsaw: '연합국이 바르샤바를 지배하는 동안 {{josa unit "은/는"}} 회복하거나 재건할 수 없습니다.'
note-homebound: '본국에 배치되어 근동에는 갈 수 없습니다: {{force}} (N5).'

# For a game in progress
changed-combat: '모든 전투 카드는 "사용"으로 씁니다. 카드 질문은 맞는 카드가 있을 수 있을 때만 오며, 답과 함께 보낸 선택은 이제 그 전투에만 적용되어 이어질 질문을 대신합니다.'
changed-limits: '이제 심판이 근동의 이동 한도, 아랍 북부군의 지역 지배, 동맹국 보급에 의존하는 유닛의 제한을 관리합니다. 이번 턴에 이미 오간 군단도 한도에 포함됩니다. 본국에 배치된 야전군은 이미 근동에 가 있는 경우가 아니면 근동에 들어갈 수 없습니다.'
