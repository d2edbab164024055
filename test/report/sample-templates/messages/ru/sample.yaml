words: "{{text}}"
year: "{{year}} г."
task: Пришлите заявку на год.
fallback: Армии стоят на месте.
invades: "{{seat}} переходит Сену и разбивает англичан {{at place}}; уцелевшие запираются в г. Руан."
musters: "{{seat}} созывает ополчение."
turn-order: "Очерёдность хода: {{seats}}."
won: '{{place}}: победа {{decline seat "gen"}}'
round: "Раунд {{n}}"
throws: "{{force}}, попадание на 2 и меньше:"
done: Исполнено.
forces: Войска
place: Место
income: Доход
luck: "{{seat}}: 2 попадания при ожидаемом 1."
