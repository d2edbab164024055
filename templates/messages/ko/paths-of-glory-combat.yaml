# Supply and the Near East
far-from-home: '{{at place}} {{josa unit "은/는"}} 본국 보급원({{or sources}})까지 보급선을 잇지 못합니다. 그래서 그곳에서는 회복하거나 예비를 오가는 재배치를 할 수 없습니다.'
