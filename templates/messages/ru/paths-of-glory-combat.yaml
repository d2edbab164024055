# Supply and the Near East
far-from-home: '{{cap (at place)}} {{unit}} не получает снабжения из своих источников ({{or sources}}). Без этого часть нельзя там пополнить или перебросить в резерв и из резерва.'
