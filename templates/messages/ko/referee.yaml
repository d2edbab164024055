subject-accepted: '{{n}}턴 명령 접수'
subject-refused: '거부됨: 바뀐 것이 없습니다'
subject-check: '{{n}}턴 검사 완료, 아직 제출 전'
subject-confirm: '{{n}}턴: 확정해 주세요'
subject-done: 처리 완료
subject-answer: 문의하신 내용
subject-nothing: 메일에 명령이 없습니다
subject-lapsed: 명령을 다시 보내 주세요
subject-locked: '{{n}}턴 명령 마감'
subject-no-beacon: 비콘을 기다리는 중
subject-fault: 턴을 처리하지 못했습니다
subject-set-aside: 메일을 처리하지 못했습니다
subject-password: 새 비밀번호
subject-roll: 자유 굴림 {{k}}
subject-declaration: '{{seat}}: 선언'
subject-restored: 백업에서 게임이 복원되었습니다
accepted: '{{n}}턴 명령이 접수되었습니다.'
refused: 메일이 거부되었으며, 아무것도 실행되지 않았습니다.
done: 처리되었습니다.
check-clean: 모두 문제없습니다. 검사만 했으며 아직 제출되지 않았습니다.
please-confirm: 모두 문제없지만 아직 제출되지 않았습니다.
how-to-confirm: 그대로 진행하려면 이 메일에 "확정" 한 단어로 답장하세요. 바꾸려면 전체를 다시 보내세요.
nothing-to-do: 메일에 명령이 없어 바뀐 것이 없습니다.
quotes-unread: 인용된 글은 읽지 않습니다. 인용문 위에 명령을 한 줄에 하나씩 쓰세요. 명령 형식은 "도움말"로 받을 수 있습니다.
no-orders-found: '명령은 한 줄에 하나씩 쓰세요. 인용문과 #으로 시작하는 줄은 읽지 않습니다. 형식은 "도움말"로 받을 수 있습니다.'
send-again: 위 내용을 고친 뒤 전체를 다시 보내 주세요.
more-faults: 그 밖에 {{count}}건이 더 있습니다.
more-lines: 그 밖에 {{count}}줄이 더 있습니다.
passed-over: 명령으로 읽지 않은 줄
too-many-commands: '메일 한 통에는 게임 명령 외에 심판 명령어를 {{limit}}개까지만 넣을 수 있습니다. 여러 통으로 나누어 보내세요.'
below-end: '"끝" 아래는 읽지 않았는데, 그곳의 {{line}}번째 줄이 명령으로 보입니다.'
cited: '{{reason}} [{{rules}}]'
warning: '주의: {{reason}}'
orders-of: '{{seat}} · {{title}}'
standing-of: '{{seat}}: 상시 명령'
orders-in: '{{seats}}: 제출된 명령'
dropped: '이전 명령 중 다음 줄은 취소되었습니다:'
would-drop: '이전 명령 중 다음 줄은 취소됩니다:'
earlier-orders-stand: 이전에 보낸 명령({{seats}})은 그대로 유효합니다.
still-owed: '{{n}}턴은 아직 귀하의 명령({{seats}})을 기다리고 있습니다.'
awaited: '명령 대기 중: {{seats}}.'
next-others: '{{seats}}의 명령이 도착하면 턴이 처리됩니다. 그전까지는 명령을 바꾸거나 "취소"할 수 있습니다.'
next-waiting: '{{seats}}의 "대기"로 턴이 보류되어 있습니다. "준비"를 보내거나 마감이 되면 진행됩니다.'
next-held: 진행자가 게임을 보류했습니다. 보류가 풀리면 턴이 처리됩니다.
next-resolving: 턴을 처리하고 있으며, 보고서는 별도 메일로 갑니다.
next-digest: '턴을 처리하고 있습니다. 요약만 받도록 설정되어 있어, 보고서는 다음 차례가 왔을 때나 "보고서"를 보냈을 때 도착합니다.'
cancelled: '{{seats}}의 명령을 철회했습니다:'
nothing-to-cancel: 이번 턴에 제출된 명령이 없습니다.
lapsed: '{{seat}}의 명령이 더는 규칙에 맞지 않아 철회되었습니다. 다시 보내 주세요.'
declares: '{{josa seat "이/가"}} 모두에게 선언합니다:'
salt-alone: 소금 줄은 턴 명령과 함께일 때만 유효합니다.
digest: 명령 다이제스트
digest-of: '다이제스트: {{seat}}'
digest-covers: '다이제스트는 다음 줄들의 SHA-256입니다:'
head: 원장 헤드
game-secret-hash: 게임 비밀값의 해시
the-start: 시작
doubt-hesitation: '"{{text}}" 줄이 검사만 원한다는 뜻일 수 있습니다.'
doubt-due-again: 지난 턴은 이미 처리되어, 이 명령은 다음인 {{n}}턴의 명령이 됩니다. 이 질문을 건너뛰려면 최신 보고서에 답장하거나 "턴 {{n}}" 줄을 넣으세요.
doubt-out-of-order: 이 메일은 이미 접수된 메일보다 먼저 작성되어, 늦게 도착한 것일 수 있습니다. 확정하지 않으면 나중 메일이 유효합니다.
doubt-game: 메일에 적힌 "{{other}}" 게임은 없습니다. {{game}} 게임의 메일로 읽었습니다.
doubt-seat: '"{{text}}" 줄에 다른 자리가 적혀 있지만, 그 아래 명령은 {{seat}}의 명령으로 읽었습니다. 다른 자리의 명령이라면 그 위에 "자리 {{other}}" 줄을 넣으세요.'
doubt-missing-end: '"{{text}}" 줄 위에 "끝"이 없어, 이 줄은 실행되지 않고 글의 일부로 전달됩니다.'
doubt-before-restore: 이 메일은 게임이 백업에서 복원되기 전에 도착해, 지금 상황과 맞지 않을 수 있습니다.
nothing-to-confirm: 확정할 검사가 없습니다. 명령을 보내 주세요. 먼저 시험해 보려면 "검사" 줄을 넣으세요.
check-was-not-clean: 그 검사에서 오류가 나와 확정할 수 없습니다. 고친 명령을 보내 주세요.
check-is-old: 그 검사는 {{old}}턴의 것이고 지금은 {{n}}턴입니다. 명령을 다시 보내 주세요.
confirm-with-orders: 이 메일에는 "확정"과 새 명령이 함께 있습니다. "확정"만 보내거나, 새 명령만 보내세요.
stale: '{{old}}턴 메일에 대한 답장인데 지금은 {{n}}턴입니다. {{n}}턴 명령이 맞다면 이 메일에 답장으로 보내 주세요.'
wrong-turn: 메일에는 {{named}}턴이라고 적혀 있지만 지금은 {{n}}턴 명령을 받고 있습니다. 최신 보고서 제목의 번호를 쓰세요. 이 번호는 모든 단계를 세므로 게임 달력보다 앞설 수 있습니다.
not-due: 지금은 귀하의 차례가 아닙니다.
not-started: 빈자리가 있어 게임이 아직 시작되지 않았습니다.
in-review: 지난 턴 보고서를 진행자가 검토하고 있습니다. 공개되면 보고서와 차례 안내를 받게 됩니다.
is-locked: '{{n}}턴 명령이 마감되어 처리될 때까지 아무것도 바꿀 수 없습니다. 보고서를 받은 뒤 다시 보내세요.'
locked: '{{n}}턴 명령이 마감되었습니다. 주사위에는 drand {{round}} 라운드가 쓰이며, {{time}} 전에는 아무도 알 수 없습니다. 그전에 도착했다면 이 메일이 증거이니 보관하세요.'
no-beacon: '{{n}}턴은 drand {{round}} 라운드를 기다리는데 가져오지 못했습니다({{cause}}). 1분마다 다시 시도하며, 비콘 없이는 처리하지 않습니다.'
fault: '{{n}}턴 처리 중 오류가 났습니다{{#if cause}}({{cause}}){{/if}}. 명령은 보관되었고 주사위는 공개되지 않았으며 게임은 보류되었습니다. 자세한 내용은 서버 로그에 있습니다. 다시 시도하려면 사유와 함께 "mod release"를 보내세요.'
bots-stopped: 봇만으로 {{turns}}턴이 이어져 게임을 일시정지했습니다. 진행자가 재개하거나 종료할 수 있습니다.
set-aside: 보내신 메일을 처리하다 오류가 나서 아무것도 실행되지 않았습니다. 메일은 보관되었고 진행자에게 알렸습니다.
restored: 게임 기록이 백업에서 복원되었습니다. 백업 이후에 일어난 일은 모두 취소됩니다.
restored-next: 진행자가 재개할 때까지 아래 상황에서 일시정지합니다. 제출했던 명령은 다시 보내야 하며 주사위는 새로 굴립니다. 최근에 비밀번호나 상시 명령을 바꿨다면 다시 바꿔 주세요.
stranger: 이 주소는 해당 게임에 등록되어 있지 않습니다. 등록된 주소에서, 제목에 게임 이름을 대괄호로 넣어 보내세요. 빈자리를 원하면 "참가"를 보내세요.
former-member: 더는 이 게임의 참가자가 아니어서 비밀번호와 예전 메일은 쓸 수 없습니다. 빈자리를 원하면 "참가"를 보내세요.
which-game: '어느 게임의 메일인지 알 수 없습니다. 제목에 [{{game}}]처럼 게임 이름을 넣으세요. 참가 중인 게임: {{games}}.'
two-games: 메일에 게임이 둘 이상 적혀 있습니다. 게임마다 따로 보내 주세요.
no-secret: 본인의 메일인지 확인할 수 없습니다. 심판의 메일에 답장하거나 "비밀번호" 뒤에 비밀번호를 쓴 줄을 넣으세요. 잊었다면 "비밀번호 재설정"을 보내세요.
wrong-password: 비밀번호가 틀렸습니다. "비밀번호" 뒤에 한 줄로 따로 써야 합니다. 잊었다면 "비밀번호 재설정"을 보내세요.
password-always: 모든 메일에 비밀번호를 요구하도록 설정하셨습니다. "비밀번호" 줄을 넣어 주세요.
token-retired: 답장하신 메일은 더는 본인 증명으로 쓸 수 없습니다. 심판의 최신 메일에 답장하거나 비밀번호를 넣으세요.
token-lapsed: 답장하신 메일은 너무 오래되어 본인 증명으로 쓸 수 없습니다. 최신 보고서에 답장하거나 비밀번호를 넣으세요.
token-needed: 회원님 이름으로 비밀번호가 틀리거나 없는 메일이 여러 통 와서, 당분간 비밀번호는 답장에서만 인정됩니다. 이 메일에 비밀번호와 쓰셨던 내용을 모두 넣어 답장하시면 다시 비밀번호만으로도 인정됩니다. 방금 메일을 보내신 적이 없다면 누군가 비밀번호를 알고 있는 것이니, 비밀번호와 "새 비밀번호" 줄을 넣어 답장하세요.
tokens-retired: 메일에 다른 수신자가 있어 귀하를 사칭할 수 있습니다. 그래서 이전 메일에 대한 답장은 더는 인정되지 않으니, 이 메일이나 이후 메일에 답장하세요. 비밀번호가 들어 있었다면 "새 비밀번호"로 바꾸세요.
no-dmarc: 이 심판은 DMARC를 통과한 메일만 받는데, 보내신 메일은 통과하지 못했습니다. 전달 서비스를 거치지 말고 직접 보내세요.
forged: 회원님 이름으로 온 메일이 DMARC 검사를 통과하지 못했고, 회원님의 도메인은 그런 메일을 거부하도록 요청합니다. 직접 보내신 메일이라면 전달 서비스를 거치지 말고 다시 보내세요. 아니라면 아무것도 하지 않으셔도 됩니다.
over-limit: 한 시간에 {{limit}}통이 넘는 메일을 보내셔서 이 메일은 읽지 않았고, 다음 메일에는 답이 없을 수 있습니다. {{time}} 이후에 다시 보내세요.
needs-password: 답장이어도 이 명령에는 비밀번호가 필요합니다. "비밀번호" 줄을 넣어 주세요.
no-seat: 이 게임에서 맡은 자리가 없습니다.
no-such-seat: '"{{word}}" 자리는 없습니다.{{#if suggestion}} 혹시 "{{suggestion}}"인가요?{{else}} 자리 목록: {{seats}}.{{/if}}'
not-your-seat: '{{josa seat "은/는"}} 귀하의 자리가 아닙니다.'
which-seat: 맡은 자리({{seats}}) 중 둘 이상이 차례입니다. 각 명령 위에 "자리 {{seat}}" 같은 줄을 넣으세요.
which-seat-none-due: 맡은 자리({{seats}}) 중 차례인 곳이 없어 상시 명령만 받을 수 있습니다. "자리 {{seat}}" 같은 줄로 누구의 명령인지 밝혀 주세요.
no-such-turn: '{{n}}턴은 없거나 무효가 되었습니다. 가장 최근은 {{last}}턴입니다.'
which-language: '"언어 ko", "언어 en", "언어 ru" 중 하나를 쓰세요.'
language-set: 앞으로 {{#if (eq language "en")}}영어{{else if (eq language "ru")}}러시아어{{else}}한국어{{/if}}로 보내 드립니다.
which-timezone: '"시간대 Asia/Seoul"처럼 지역과 도시로 적어 주세요.'
timezone-set: '이제 {{timezone}} 시간으로 표시합니다. 현재 시각: {{now}}.'
which-reports: '"보고 방식 전부" 또는 "보고 방식 요약"이라고 쓰세요.'
reports-digest: 차례가 되었을 때만, 지난 차례 이후의 모든 일을 담은 보고서를 받습니다.
reports-all: 모든 보고서를 받습니다.
on-or-off: 뒤에 "켜기"나 "끄기"를 쓰세요.
unfit-password: 비밀번호는 {{least}}자 이상이어야 하며 "reset" 같은 명령어는 쓸 수 없습니다.
password-changed: 비밀번호가 바뀌었습니다. 이전 메일에 대한 답장은 더는 인정되지 않습니다.
password-reset: 새 비밀번호를 처음 쓸 때까지 예전 비밀번호도 유효합니다. 요청하지 않았다면 그냥 두세요.
reset-only: 메일의 나머지 내용은 실행되지 않았습니다.
would-reset: 새 비밀번호를 보내 드리게 됩니다.
password-required: 이제부터 답장을 포함한 모든 메일에 비밀번호가 필요합니다.
password-not-required: 심판의 메일에 대한 답장에는 다시 비밀번호가 필요 없습니다.
how-to-roll: '이렇게 쓰세요: 주사위 3d6+1 "무엇을 정하는지". 설명은 꼭 필요하며, 최대 {{sides}}면 {{dice}}개입니다.'
would-roll: '"{{label}}"에 대해 {{formula}}을 굴려 모두에게 알리게 됩니다.'
rolled: '{{who}}: "{{label}}"에 대해 {{formula}} 굴림. 눈 {{faces}}, 합계 {{num total}}. 다음 줄로 요청된 자유 굴림 {{k}}입니다:'
roll-commitment: 미리 보낸 커밋먼트
roll-secret: 비밀값
next-roll-commitment: 다음 자유 굴림의 커밋먼트
how-to-ask-odds: '이렇게 쓰세요: 확률 10 보병, 2 포병 대 6 보병. 조건은 콜론 뒤에 씁니다.'
odds-title: '{{attack}} 대 {{defend}}'
how-to-audit: '한 번만, 이렇게 쓰세요: 검증 [json|csv|html] [턴 N] [국가 이름] [종류 종류].'
audit-enclosed: 공개 기록을 첨부했습니다. HTML 페이지는 오프라인으로 브라우저에서 주사위를 검증합니다. 예전 보고서의 헤드로 "referee verify {{game}}-audit.json --head 해시"를 실행하면 게임도 재생해 확인합니다.
enclosed: 요청하신 파일을 첨부했습니다.
