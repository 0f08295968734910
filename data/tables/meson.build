table_resources = []
