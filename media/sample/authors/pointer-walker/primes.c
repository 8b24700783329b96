#include <stdio.h>
#include <stdlib.h>

/* no divisor up to the root */
static int
is_prime(int v)
{
	int d;

	d = 2;
	while (d * d <= v) {
		if (v % d == 0)
			return 0;
		d++;
	}
	return v > 1;
}

int
main(void)
{
	int *buf, *p, len, nr_found, max_val;

	if (scanf("%d", &len) != 1)
		return 1;
	buf = malloc(len * sizeof(*buf));
	p = buf;
	while (p < buf + len)
		scanf("%d", p++);
	nr_found = max_val = 0;
	while (p > buf) {
		p--;
		if (!is_prime(*p))
			continue;
		nr_found++;
		if (*p > max_val)
			max_val = *p;
	}
	printf("%d %d\n", nr_found, max_val);
	free(buf);
	return 0;
}
