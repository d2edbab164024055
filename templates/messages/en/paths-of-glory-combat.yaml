# Supply and the Near East
far-from-home: '{{cap (at place)}}, {{unit}} can trace no supply to {{or sources}}. Without that it can''t be restored there, or go to or from the reserve.'
