subject-welcome: 게임에 오신 것을 환영합니다
subject-several: '{{first}} 외 {{count}}건'
subject-seat-free: 빈자리가 생겼습니다
subject-new-player: 새 플레이어
subject-confirm-address: 주소를 확인해 주세요
subject-press: '외교 서한: {{from}}'
subject-proposal: 게임 종료 제안
subject-declined: 제안이 거절되었습니다
subject-dispute: 이의 {{number}} ({{n}}턴)
signed-seats: '{{seats}}'
signed-moderator: 진행자
signed-observer: 관전자
signed-nobody: 익명
welcome-player: '{{game}} 게임에 오신 것을 환영합니다. 맡은 자리: {{seats}}.'
welcome-moderator: '{{game}} 게임에 오신 것을 환영합니다. 귀하는 진행자입니다.'
welcome-observer: '{{game}} 게임에 오신 것을 환영합니다. 비밀번호와 함께 "사임"을 보낼 때까지 공개 보고서를 받습니다.'
your-password: '이 줄이 본인의 메일임을 증명합니다. 다시 보내지 않으니 보관하세요:'
forming: '다음 자리가 채워지면 게임이 시작됩니다: {{seats}}.'
how-to-join: 누구나 제목에 [{{game}}]을 넣어 {{address}} 주소로 "참가 {{seat}}"를 보내면 빈자리를 신청할 수 있습니다.
how-to-play: 게임 방법
how-to-reply: 차례가 되면 심판의 최신 메일에 답장하되, 인용문 위에 명령을 한 줄에 하나씩 쓰세요. 접수증은 곧바로, 보고서는 턴이 처리되면 갑니다.
sample: '지금 보낼 수 있는 명령의 예입니다:'
how-to-check: 처리된 턴은 되돌릴 수 없습니다. "검사" 줄을 넣어 명령과 확률을 먼저 본 뒤 "확정"으로 답장하세요. 모든 명령은 "도움말"에 있습니다.
several-seats: 명령은 차례인 자리의 것으로 읽습니다. 다른 자리라면 위에 "자리 {{seat}}" 같은 줄을 넣으세요.
never-forward: 심판의 메일을 전달하거나 답장에 다른 사람을 참조로 넣지 마세요. 메일마다 귀하의 이름으로 명령할 수 있는 토큰이 숨어 있습니다. 새 메일에는 제목의 [{{game}}]과 "비밀번호" 줄이 필요합니다.
house-rules: 이 게임의 운영 규칙
bots-play: '봇이 맡은 자리: {{seats}}.'
providence: 결과는 확정입니다. 누구도 턴을 되돌리거나 상황을 수정할 수 없습니다.
beacon: 매 턴의 주사위에는 명령 마감 후에 나오는 공개 drand 비콘이 들어갑니다.
no-beacon: 이 게임에는 비콘이 없습니다. 주사위는 검증할 수 있지만, 심판을 운영하는 사람은 미리 알 수도 있습니다.
press-signed: 외교 서한은 누구에게나 보낼 수 있으며 서명됩니다.
press-anonymous: 외교 서한은 누구에게나 서명하거나 익명으로 보낼 수 있습니다.
press-public: '외교 서한은 {{#unless isUnmoderated}}진행자나 {{/unless}}모두에게만 보낼 수 있습니다.'
press-none: '{{#if isUnmoderated}}이 게임에서는 외교 서한을 보낼 수 없습니다.{{else}}외교 서한은 진행자에게만 보낼 수 있습니다.{{/if}}'
how-to-press: '"외교"와 받는 쪽(자리, 진영, 모두{{#unless isUnmoderated}}, 진행자{{/unless}})을 쓰고, 다음 줄부터 본문을, 마지막에 "끝"을 쓰세요.'
how-to-answer-press: 답하려면 "외교 {{whom}}" 줄, 본문, "끝" 순서로 답장하세요.
press-from: '보낸 쪽: {{from}}. 받는 쪽: {{to}}.'
press-sent: '"{{from}}" 이름으로 {{to}}에게 보냈습니다:'
would-press: '"{{from}}" 이름으로 {{to}}에게 보내게 됩니다:'
to-everyone: 모두
to-moderator: 진행자
to-seats: '{{seats}}'
nobody-there: 지금 {{seats}} 자리에는 사람이 없습니다.
no-anonymous-press: 이 게임에서는 익명 서한을 보낼 수 없습니다.
observers-keep-quiet: '{{#if isUnmoderated}}관전자는 플레이어에게 글을 보낼 수 없습니다.{{else}}관전자는 진행자에게만 쓸 수 있습니다.{{/if}}'
awaiting-consent: 아직 {{seats}}의 동의가 필요합니다.
nothing-proposed: 거절할 제안이 없습니다.
how-to-draw: 무승부를 제안하거나 받아들이려면 "무승부", 거절하려면 "무승부 아니요"라고 쓰세요.
how-to-concede: '"항복 독일"처럼 승자가 될 자리나 진영을 적으세요. 자기 자신은 안 됩니다.'
proposes-draw: '{{who}}: 무승부를 제안합니다. 동의하면 비밀번호와 함께 "무승부", 아니면 "무승부 아니요"라고 답장하세요. 이번 라운드까지 유효합니다.'
proposes-concession: '{{who}}: {{winners}}의 승리를 인정하자고 제안합니다. 지는 쪽은 비밀번호와 함께 "항복" 또는 "항복 아니요"로 답장하세요. 이번 라운드까지 유효합니다.'
declines: '{{who}}: 거절했습니다. 게임은 계속됩니다.'
all-agree: 이로써 모두가 동의해 게임이 끝납니다.
ended-in-draw: 합의에 따라 무승부로 끝났습니다.
ended-by-concession: 항복으로 {{winners}}의 승리가 확정되었습니다.
ended-with-winners: 진행자가 게임을 끝내고 {{winners}}의 승리를 선언합니다.
ended-by-moderator: 진행자가 승자 없이 게임을 끝냅니다.
closing: 함께해 주셔서 감사합니다. 게임 비밀값은 이 보고서 끝에 있습니다. "검증"이라고 답장하면 모두 공개된 기록으로 모든 주사위를 확인할 수 있습니다.
seat-offered: 마감을 {{misses}}번 연속 놓쳐 {{seats}} 자리를 대체 플레이어가 맡을 수 있습니다. 기존 플레이어가 먼저 명령을 보내면 자리를 지킵니다.
asked-to-join: '{{game}} 게임의 {{seats}} 자리를 신청하셨습니다.'
asked-to-observe: '{{game}} 게임 관전을 신청하셨습니다.'
asked-to-move: '{{game}} 게임의 참가자가 이 주소로 옮기기를 요청했습니다.'
confirm-address: 이 메일에 "확정" 한 단어로 답장하세요. 본인이 아니라면 그냥 두세요. 더는 메일이 가지 않습니다.
confirm-first: 주소가 아직 확인되지 않았습니다. 확인 요청 메일에 "확정"이라고 답장하세요.
no-free-seat: 이 게임에는 빈자리가 없습니다.
free-seats: '그 자리는 비어 있지 않습니다. 빈자리: {{seats}}.'
seat-gone: '그사이 자리가 찼습니다. 다음 중 하나로 "참가"를 보내세요: {{seats}}.'
application-lapsed: 신청이 만료되었거나 그사이 자리가 찼습니다.
not-public: '이 게임의 관전자는 {{#if isUnmoderated}}심판 운영자{{else}}진행자{{/if}}만 추가할 수 있습니다.'
already-seated: '이미 자리가 있습니다. 하나 더 맡으려면 {{#if isUnmoderated}}심판 운영자{{else}}진행자{{/if}}에게 요청하세요.'
join-first: '"참가"만 따로 보내세요. 그 자리의 명령은 환영 메일을 받은 뒤에 보낼 수 있습니다.'
new-player: 새 플레이어가 {{seats}} 자리를 맡습니다.
resigned: 게임에서 나갔습니다. 비밀번호와 심판의 메일은 더는 쓸 수 없습니다.
resigns: '{{seats}}의 플레이어가 사임했습니다.'
moderator-stays: 게임에는 진행자가 필요합니다. "mod handover 주소"로 다른 사람을 지정하세요.
bad-address: '"{{word}}": 주소로 쓸 수 없습니다. ann@example.org 형식으로 적으세요.'
address-taken: 그 주소는 이미 이 게임에 등록되어 있습니다.
address-asked: '{{address}} 주소가 이 게임에 등록되어 있지 않다면 확인 메일이 갑니다. 그 주소에서 "확정"으로 답장하면 바뀝니다.'
address-changed: 이제 이 주소가 게임 주소입니다. 비밀번호는 그대로입니다.
how-to-dispute: '"이의 턴 {{n}}: 이의 내용"을 쓰고 "끝"으로 마치세요. 전투를 지정하려면 콜론 앞에 지역이나 "전투 2"를 쓰세요.'
no-such-battle: '{{n}}턴의 전투는 {{count}}번이었습니다. 지역으로 지정하거나 턴 전체에 이의를 제기하세요.'
dispute-filed: '이의 {{number}}: {{who}}, {{n}}턴{{#if place}}({{place}}){{/if}}에 이의를 제기합니다.'
dispute-sent: '{{n}}턴에 대한 이의를 이의 {{number}}번으로 진행자에게 전했습니다. 진행자가 보류하지 않는 한 게임은 계속됩니다.'
would-dispute: '{{n}}턴에 대한 다음 이의가 진행자에게 전달됩니다:'
orders-given: '{{seat}}의 명령'
rules-involved: '관련 규칙: {{rules}}.'
log-line: '{{text}}{{#if faces}} · 주사위: {{faces}}{{/if}}{{#if rules}} ({{rules}}){{/if}}'
has-no-moderator: '이 게임에는 진행자가 없습니다. 플레이어끼리 합의하지 못한 일은 심판 운영자가 처리합니다.'
no-moderator: '이 게임에는 진행자가 없습니다. 플레이어끼리 "외교"로 연락하고, "수정 제안"이나 "되돌리기 제안"으로 잘못을 바로잡을 수 있습니다.'
fault-waits-for-host: '{{n}}턴을 처리하다 심판에 오류가 생겼습니다. 명령은 보관되어 있고 주사위는 공개되지 않았습니다. 심판 운영자가 풀 때까지 게임은 보류됩니다.'
vote-must-wait: '게임이 일시정지 또는 보류 중입니다. 다시 진행될 때까지 플레이어끼리 끝내거나 바꿀 수 없습니다.'
recounted: '결정권이 남은 모두가 이미 동의했으므로 게임이 끝납니다.'
vacancy-waits: '빈자리의 차례가 되면 게임은 대체 플레이어를 기다립니다.'
subject-needs-leave: '이전 참가자가 자리를 신청했습니다'
knows-too-much: '{{address}} 주소에서 {{seats}} 자리를 신청했지만, 이 게임에서 상대의 비밀을 보았을 수 있습니다. 허락하려면 비밀번호, 사유와 함께 "mod replace {{seat}} {{address}}"를 보내세요.'
needs-leave: '이 게임에서 상대의 비밀을 보았을 수 있으므로 {{seats}} 자리는 진행자만 줄 수 있습니다. 진행자에게 전달했습니다.'
needs-hosts-leave: '이 게임에서 상대의 비밀을 보았을 수 있으므로 {{seats}} 자리를 직접 맡을 수 없습니다. 진행자가 없는 게임이라 심판 운영자만 자리를 줄 수 있습니다.'
bounced: '{{seats}} 플레이어에게 보낸 메일이 반송되고 있어 게임 상황을 모를 수 있습니다. 다른 방법으로 연락할 수 있다면 알려 주세요. 주소는 심판 운영자가 바꿀 수 있습니다.'
