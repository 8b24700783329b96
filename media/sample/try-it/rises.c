#include <stdio.h>
#include <stdlib.h>

int
main(void)
{
	int *buf, *p, len, cur_val, nr_found, max_val;

	if (scanf("%d", &len) != 1)
		return 1;
	buf = malloc(len * sizeof(*buf));
	nr_found = max_val = cur_val = 0;
	p = buf;
	while (p < buf + len) {
		scanf("%d", p);
		/* a fall ends the run */
		if (p > buf && *p > *(p - 1))
			nr_found++;
		else
			cur_val = 0;
		cur_val++;
		if (cur_val > max_val)
			max_val = cur_val;
		p++;
	}
	printf("%d %d\n", nr_found, max_val);
	free(buf);
	return 0;
}
