subject-act: 진행자 공지
subject-query: 의도한 것일 때만 확인해 주세요
subject-ruling: 이의 {{number}}에 대한 판정
subject-ordered: 진행자가 명령을 대신 제출했습니다
subject-bounced: 참가자에게 보낸 메일이 반송됩니다
welcome: 진행자 명령은 "mod"로 시작하며 항상 비밀번호가 필요합니다. "mod who"는 제출 현황을, "도움말"은 나머지 명령을 보여 줍니다.
welcome-desk: '"mod desk"를 보내면 게임을 진행할 수 있는 웹 페이지의 링크를 보내 드립니다.'
subject-desk: 진행자 데스크 링크
desk-link: 이 링크는 여기서 진행하시는 모든 게임의 데스크를 엽니다. 링크를 가진 사람은 누구나 진행자로 행동할 수 있으니 다른 사람에게 전달하지 마세요.
desk-link-sent: 데스크 링크를 {{address}} 주소로 보냅니다.
no-desk: 이 심판은 웹 페이지를 제공하지 않아 데스크가 없습니다. 운영자가 켤 수 있습니다.
also-plays: 진행자는 {{seats}}의 플레이어이기도 합니다.
reason: '밝힌 사유:'
not-moderator: '"mod" 명령은 진행자만 쓸 수 있습니다. 진행자에게 쓰려면 "외교 진행자"를 사용하세요.'
needs-password: '"mod" 명령에는 같은 메일에 진행자 비밀번호가 필요합니다.'
needs-reason: 진행자의 모든 조치에는 모두에게 알릴 사유가 필요합니다. 줄 끝에 "사유:"와 내용을 붙이세요(명령줄에서는 --reason).
unknown-verb: '"{{word}}" 진행자 명령은 없습니다. 명령 목록: {{verbs}}.'
would-see-secrets: 비밀 정보가 있는 게임에서 직접 플레이 중이라, 상대의 비밀이 드러날 수 있습니다. "force", "replace", "rollback"을 쓰거나 플레이하지 않는 진행자에게 인계하세요.
providence: 이 게임의 결과는 확정이어서 되돌리기와 수정이 불가능합니다.
invalid: '허용되지 않습니다: {{fault}}'
preview-outdated: '확인하신 미리보기 이후 게임이 바뀌어 아직 실행하지 않았습니다. 지금 실행하면 다음과 같이 됩니다.'
done-already: '이미 처리된 일이며, 다시 실행하지 않습니다.'
forces-later-turn: '이 메일은 이미 끝난 {{meant}}턴에 관한 것입니다. 그대로 진행하면 아무도 늦지 않은 {{n}}턴이 강제로 처리됩니다.'
game-forming: 플레이어를 기다리는 중
game-active: '{{n}}턴'
game-paused: '{{n}}턴, 일시정지'
game-finished: 게임 종료
column-seat: 자리
column-player: 플레이어
column-orders: 명령
holder: '{{address}}{{#if isModerator}}, 진행자{{/if}}{{#if bounced}}, 반송됨{{/if}}{{#if misses}}, {{misses}}회 놓침{{/if}}{{#if away}}, {{away}}까지 부재{{/if}}'
holder-bot: 봇
holder-none: 빈자리
orders-in: 제출
orders-waiting: 제출, "대기"
orders-awaited: 미제출
orders-late: 지각
position-enclosed: 상시 명령을 뺀 현재 상황을 {{filename}} 파일로 첨부했습니다.
bad-order: '{{#if text}}"{{text}}": {{/if}}{{reason}}'
no-orders: 아래 줄에 그 자리의 명령을 쓰고 "끝"으로 마치세요.
ordered: 진행자가 {{n}}턴 {{seat}}의 명령을 대신 제출했습니다.
forced: 진행자가 {{n}}턴을 지금 처리합니다{{#if silent}}({{silent}}의 명령 없이){{/if}}.
resume-first: 게임이 일시정지 상태입니다. 먼저 재개하세요.
held: 진행자가 턴을 보류했습니다. 명령은 받지만 보류가 풀릴 때까지 처리하지 않습니다.
hold-lifted: 진행자가 턴 보류를 풀었습니다.
released: 진행자가 보고서를 공개했습니다.
nothing-to-release: 보류된 턴도, 검토 중인 보고서도 없습니다.
review-waiting: 보고서가 검토를 위해 보류되어 있으며 플레이어는 아직 보지 못했습니다.
review-how: 비밀번호와 함께 "mod event"나 "mod chronicle"에 글과 "끝"을 붙여 보낸 뒤, "mod release 사유:"와 내용을 보내세요.
not-in-review: 검토 중인 보고서가 없습니다. "mod set review on"으로 검토를 켜거나 "mod announce"를 쓰세요.
added: '다음 글이 {{n}}턴 보고서에 실립니다:'
added-to-call: '공개할 때 다음 글이 함께 나갑니다:'
how-to-amend: '{{number}}번 글입니다. 공개 전까지 "mod amend {{number}}:"에 새 글을 써서 고치거나 "mod retract {{number}}"로 뺄 수 있습니다.'
amended: '다음 글을 대신합니다:'
retracted: '다음 글을 뺐으며, 플레이어는 보지 못합니다:'
draft-event: '{{number}}번 글, 세계 사건:'
draft-chronicle: '{{number}}번 글, 연대기:'
no-such-text: '{{#if count}}덧붙인 글의 번호를 1에서 {{count}} 사이로 적으세요. 목록은 "mod who"에 나옵니다.{{else}}덧붙인 글이 없습니다.{{/if}}'
adds-event: '진행자가 세계 사건을 덧붙입니다:'
adds-chronicle: '진행자가 연대기에 덧붙입니다:'
release-first: '보고서가 검토를 기다리고 있으며, 게임을 끝내면 그것이 발송됩니다. 먼저 "mod release"로 공개하거나 "mod rollback"으로 그 턴들을 무효로 하세요.'
no-text: 명령 뒤나 아래 줄에 글을 쓰고 "끝"으로 마치세요.
announces: '진행자 공지:'
paused: 진행자가 게임을 일시정지했습니다. 시간은 멈추고 명령은 계속 받습니다.
not-paused: 게임이 일시정지 상태가 아닙니다.
resumed: 진행자가 게임을 재개했습니다.
extended: 진행자가 마감을 옮겼습니다.
how-to-extend: '"extend 2d"라고 쓰거나 본인 시간대의 앞으로 올 시각을 적으세요: "extend to 2027-01-05 21:00".'
how-to-set: '"set" 뒤에 설정 이름과 값을 쓰세요. 설정 목록: {{keys}}.'
setting-changed: '진행자가 "{{key}}" 설정을 바꿨습니다: {{value}}.'
ended: 진행자가 게임을 종료했습니다.
replaced-by-player: 진행자가 {{seats}} 자리를 새 플레이어에게 맡깁니다.
replaced-by-bot: 진행자가 {{seats}} 자리를 봇에게 맡깁니다.
replaced-by-nobody: 진행자가 {{seats}} 자리를 비웁니다. 누구나 "참가"로 신청할 수 있습니다.
readdressed: 진행자가 {{seats}} 플레이어의 주소를 바꿨습니다.
observer-added: 진행자가 관전자를 추가했습니다.
observer-removed: 진행자가 관전자를 제외했습니다.
no-such-observer: 그 주소는 이 게임의 관전자가 아닙니다.
handed-over: 진행자가 게임을 다른 진행자에게 인계했습니다.
how-to-edit: '"{{text}}": 읽을 수 없습니다. "treasury.france += 5"나 "spaces.serbia.owner = russia"처럼 경로와 값을 쓰세요. 경로는 "mod show"로 볼 수 있습니다.'
not-a-number: '"{{text}}": +=와 -=는 숫자에만 쓸 수 있습니다.'
changes-nothing: 아무것도 바뀌지 않습니다. 상황과 경로는 "mod show"로 볼 수 있습니다.
edits-standing-orders: 상시 명령은 수정할 수 없습니다. "mod order"로 내리세요.
edited: '진행자가 상황을 수정합니다:'
edited-by-consent: '플레이어들이 상황을 수정하기로 합의했습니다:'
edit-not-public: '"{{text}}": 모두에게 공개된 항목이 아니어서 제안할 수 없습니다.'
edit-under-question: '"{{text}}": 질문이 끝난 뒤에만 수정할 수 있습니다. 직접 플레이 중인데, 이 항목에는 공격 측의 계획이 들어 있습니다.'
edit-is-hidden: 공개되지 않는 부분의 수정입니다. 게임이 끝나면 기록에서 볼 수 있습니다.
orders-withdrawn: 이번 턴에 제출된 명령은 철회되었으니 다시 보내야 합니다.
nothing-to-roll-back: 그 뒤로는 무효로 할 턴이 없습니다.
turns: '최근 턴입니다. 각 명령은 그 턴과 이후의 모든 턴을 무효로 합니다.'
turn-item: '{{n}}턴({{title}}; {{and seats}}): "mod rollback to {{last}}"'
rolled-back: 진행자가 {{voided}}턴을 무효로 합니다. 명령과 주사위는 기록에 남습니다. 게임은 새 주사위로 {{n}}턴부터 이어지며 명령은 다시 보내야 합니다.
rolled-back-by-consent: '플레이어들이 {{voided}}턴을 무효로 하기로 합의했습니다. 명령과 주사위는 기록에 남습니다. 게임은 새 주사위로 {{n}}턴부터 이어지며 명령은 다시 보내야 합니다.'
rekeyed: 이전 게임 비밀값이 공개되었을 수 있어 이후 주사위는 새 비밀값에서 나옵니다. 그 해시는 보고서 끝에 있습니다.
undoes-more: '아래 포지션 이후의 수정과 선언도 함께 취소되었습니다. 여전히 필요하면 다시 해야 합니다.'
how-to-rule: 판정하려면 비밀번호와 함께 "mod rule {{number}}:", 판정문, "끝"을 답장하세요. 그동안 "mod hold"로 게임을 멈추고 "mod rollback"이나 "mod edit"로 바로잡을 수 있습니다.
case-file: 첨부한 {{filename}} 파일에 상황, 명령, 주사위가 있습니다. "referee adjudicate"로 실행하고, 고쳐 가며 다른 경우를 시험해 보세요.
no-case-file: 직접 플레이 중이어서 비밀이 드러나는 사례 파일은 첨부하지 않았습니다.
no-such-dispute: '처리 중인 이의 번호를 적으세요. {{#if open}}처리 중: {{open}}.{{else}}처리 중인 이의가 없습니다.{{/if}}'
dispute-more: '명령, 주사위, 규칙은 "mod dispute {{number}}"로 볼 수 있습니다.'
dispute-voided: '{{n}}턴은 그 뒤 무효가 되었습니다.'
dispute-no-dice: '이와 관련해 보여 줄 전투나 다른 계산은 없습니다.'
ruled: '{{n}}턴에 관한 이의 {{number}}에 대한 진행자의 판정:'
bounced: '{{address}}({{who}}) 주소로 보낸 메일이 영구 반송됩니다:'
bounced-cure: 이 알림은 한 번만 갑니다. "mod address 자리 주소"로 주소를, "mod replace"로 플레이어를 바꿀 수 있습니다. 그 사람이 메일을 보내면 표시가 지워집니다.
stuck-mail: '다음 메일의 발송이 막혀 있습니다. "mod drop"에 번호나 주소를 붙이면 폐기합니다.'
stuck-item: '메일 {{id}}, 받는 이 {{address}}, 대기 시작 {{since}}.{{#if n}} {{n}}턴의 명령을 요청하는 메일입니다.{{/if}}'
no-such-mail: '{{#if ids}}막힌 메일의 번호나 주소를 적으세요. 지금 막힌 메일: {{ids}}.{{else}}이 게임에는 막힌 메일이 없습니다.{{/if}}'
dropped: '진행자가 보내지 못한 메일 {{count}}통을 폐기합니다.{{#if seats}} 받는 이: {{and seats}}.{{/if}}'
dropped-call: '그 플레이어는 이번 턴의 요청을 받지 못했고, 마감은 더 이상 그것을 기다리지 않습니다. "status"를 보내면 다시 받을 수 있습니다.'
set-aside: '{{game}} 게임에서 {{who}}의 메일을 처리하다 오류가 나 {{id}}번으로 따로 보관했습니다. 호스트가 "referee inbox"로 원인을 보고 다시 시도할 수 있습니다.'
letter-set-aside: '{{game}} 게임의 메일 한 통을 작성하지 못해 {{id}}번으로 따로 보관했습니다. 차례를 알리는 메일이었다면 발송되기 전에는 마감이 지나지 않습니다. 호스트가 "referee outbox"로 원인을 보고 다시 시도할 수 있습니다.'
subject-stopped: '[{{game}}] 게임이 멈췄습니다'
stopped-rules: '{{game}} 게임의 규칙을 불러올 수 없어 게임이 멈췄습니다. 메일은 보관되고 아무도 턴을 놓치지 않으며, 잃은 시간은 돌려드립니다. 호스트가 "referee inbox"로 원인을 볼 수 있습니다.'
stopped-clock: '{{game}} 게임의 마감이나 턴을 처리하다 오류가 나서 시계가 멈췄습니다. 바뀐 것은 없으며 메일에는 계속 답합니다. 마감이 새로 정해지면 시계가 다시 움직입니다. 호스트가 "referee inbox"로 원인을 보고 다시 시도할 수 있습니다.'
by-host: '이 게임에는 진행자가 없어 심판 운영자가 대신했습니다.'
rolled-back-already: '같은 사유의 되돌리기가 {{when}}에 이미 실행되었습니다. 앞서 보낸 메일을 다시 보낸 것이라면 더 할 일이 없습니다. 확인하면 한 턴이 더 무효가 됩니다.'
