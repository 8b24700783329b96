import java.io.*;
import java.util.*;

public class Inversions
{
	public static void main(String args[]) throws IOException
	{
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		st.nextToken();
		int arr_len = (int)st.nval, out_cnt = 0, out_max = 0, _i = 0;
		int arr[] = new int[arr_len], cnt[] = new int[arr_len];
		while(_i < arr_len)
		{
			st.nextToken();
			arr[_i] = (int)st.nval;
			int _k = 0;
			while(_k < _i)
			{
				if(arr[_k] > arr[_i]) { ++cnt[_k]; ++out_cnt; }
				if(cnt[_k] > out_max) out_max = cnt[_k];
				++_k;
			}
			++_i;
		}
		System.out.printf(Locale.ROOT, "%d %d%n", out_cnt, out_max);
	}
}
