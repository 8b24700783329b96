import java.io.*;
import java.util.*;

public class Stretch
{
	public static void main(String args[]) throws IOException
	{
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		st.nextToken();
		int arr_len = (int)st.nval, out_sum = 0, out_max = 0, low_sum = 0, _i = 0;
		while(_i < arr_len)
		{
			st.nextToken();
			out_sum += (int)st.nval;
			if(out_sum < low_sum) low_sum = out_sum;
			if(out_sum-low_sum > out_max) out_max = out_sum-low_sum;
			++_i;
		}
		System.out.printf(Locale.ROOT, "%d %d%n", out_max, out_sum);
	}
}
